// The output of `check` over all its levels: the reports in order, and then what is said of the
// run.
#pragma once

#include <cstddef>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "base/verdict.hpp"
#include "cli/level_input.hpp"

namespace fewest::cli {

/// All that is to be said of one level, or of a file that is none, kept until its turn.
struct LevelResult {
  std::string name;
  /// The folder on the command line that it was found in, if it was.
  std::string folder;
  /// Why it is no level, if it is none. Nothing below then counts.
  Message passed_over;

  Exit exit = Exit::fine;
  /// With --json, the fields of an object, to which the run may have warnings to add.
  std::string report;
  std::string picture;
  /// For the table: "14 moves" or "unsolvable", and the names of its faults.
  std::string answer;
  std::vector<std::string> faults;

  std::vector<input::Warning> warnings;
  Message error;
  /// The part of a project that it is, as --level takes it.
  std::optional<std::string> part;
  /// The settings that it shares with the other levels, and whether it is an error if none of the
  /// levels has a use for one.
  std::vector<input::Setting> settings;
  bool is_strict = false;

  bool wants_memory = false;
};

/// Prints results in the order of their inputs, each as soon as those before it are there.
class CheckPrinter {
 public:
  explicit CheckPrinter(const Arguments& arguments) : form_(arguments) {}

  const Presentation& form() const { return form_; }

  /// Every index from 0 on is to be delivered once, from any thread.
  void deliver(std::size_t index, LevelResult result);
  /// Tells a person a level's verdict ahead of its report, from any thread.
  void announce(const std::string& name, Verdict verdict);
  /// Tells the warnings of the run, these among them, and gives its worst exit code.
  Exit finish(std::vector<input::Warning> warnings);

 private:
  void print(LevelResult result);
  void end_json_line();
  std::vector<input::Warning> unused_settings() const;
  void print_passed_over() const;
  void print_table() const;

  Presentation form_;
  std::mutex mutex_;
  std::map<std::size_t, LevelResult> waiting_;
  std::size_t next_index_ = 0;

  /// Without their reports and their settings.
  std::vector<LevelResult> levels_, passed_over_;
  /// By their words.
  std::map<std::string, input::Setting> settings_;
  /// Whether the last level's JSON waits for the warnings of the run.
  bool is_line_open_ = false;
};

}  // namespace fewest::cli
