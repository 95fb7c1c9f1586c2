// The layout of a check's report, which mazes and games share.
#pragma once

#include <cstddef>
#include <functional>
#include <iosfwd>
#include <string_view>

#include "report/outcome.hpp"

namespace fewest::report {

/// What the first lines of a report tell.
struct Overview {
  Verdict verdict;
  Result win;
  const search::OpenQuestions& questions;
  /// The moves into the nearest soft-lock that is known. 0 if none is.
  std::size_t trap_length = 0;
  bool is_trap_shortest = true;
  /// Whether any of the known soft-locks is not proved to be the shortest of its kind.
  bool has_unproved_trap = false;

  /// "14 moves to the exit", "cannot be won" or "any win takes at least 9 moves".
  Message describe_win() const;
  /// "14 moves to the exit, but a player can get stuck in 5 moves".
  Message summary() const;
  /// "whether a player can get stuck".
  Message name_of(search::Question question) const;
};

/// "fault", "note" or "allowed".
Message severity_name(Severity severity);

/// For a person.
class CheckWriter {
 public:
  CheckWriter(std::ostream& out, const Screen& screen) : out_(out), screen_(screen) {}

  void write_heading(std::string_view title, const Overview& overview) const;
  void write_open_questions(const Overview& overview) const;
  void write_finding(std::string_view name, Severity severity, const Message& words) const;
  /// Says how to accept a fault. `place` may be empty.
  void write_allowance(std::string_view name, std::string_view place) const;
  /// What `draw` writes, indented and without its empty lines.
  void write_drawing(const std::function<void(std::ostream&)>& draw) const;
  void write_line(std::size_t depth, const Message& words) const;

  const Screen& screen() const { return screen_; }

 private:
  void write_labelled(Ink ink, const Message& label, const Message& words) const;

  std::ostream& out_;
  const Screen& screen_;
};

/// The field "verdict". `par_fault` is empty unless the fewest moves are not the level's par.
void write_verdict(JsonWriter& json, Verdict verdict, const Message& par_fault);
/// Opens the array "findings", with the fault of the par first.
void begin_findings(JsonWriter& json, const Message& par_fault);
/// Opens an item of it.
void begin_finding(JsonWriter& json, std::string_view name, Severity severity);
/// The fields "left_out" and "unknown".
void write_open_questions(JsonWriter& json, const search::OpenQuestions& questions,
                          bool lacks_stages = false);

}  // namespace fewest::report
