// Compares the fewest moves of levels with their pars, and stores new ones.
#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "api/survey.hpp"
#include "game/solve.hpp"
#include "input/legend/pars.hpp"
#include "maze/model/route.hpp"

namespace fewest::api {

/// --pars, --write-pars and --level, and the files and folders that are checked.
struct ParOptions {
  std::optional<std::string> read, write, level;
  std::vector<std::string> paths;
};

/// Whether the text is a file of pars, which new ones may replace.
bool is_pars_file(std::string_view text);

/// The pars of one run of `check`. Several threads may use it at once.
class Pars {
 public:
  struct Comparison {
    /// Empty unless the fewest moves are not the par.
    Message fault;
    /// If the level is new.
    std::optional<input::Warning> warning;
  };

  /// Throws InputError.
  Pars(const input::Files& files, ParOptions options);

  /// Notes that the level is still there, even if it gets no answer. Throws InputError.
  void meet(const Found& found);
  /// With the stored par, and with the level's own. Throws InputError.
  Comparison compare(const Found& found, const maze::Solution& win);
  Comparison compare(const Found& found, const game::Solution& win);

  /// After the last level: those that have a par, and were looked for in vain.
  std::vector<input::Warning> missing_levels() const;
  /// The file for --write-pars. A level that was not looked for, or got no answer, keeps its par.
  std::string written(bool is_run_complete) const;

 private:
  /// The absolute path of a level's file, and the level's name.
  using Key = std::pair<std::string, std::string>;
  using Book = std::map<Key, input::Par>;

  Key key_of(const Found& found) const;
  std::string path_for(const Found& found) const;
  Book& book_at(const std::string& path);
  bool is_missing(const Key& key) const;
  Comparison compare(const Found& found, Outcome outcome, input::Par now);

  const input::Files& files_;
  ParOptions options_;
  std::mutex mutex_;
  std::map<std::string, Book> books_;
  std::set<Key> met_;
};

}  // namespace fewest::api
