// What a judge's mazes may hold, and how it spells them.
#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

#include "judge/builtin/case.hpp"
#include "maze/model/level.hpp"

namespace fewest::judge {

inline constexpr std::string_view alphabet = "abcdefghijklmnopqrstuvwxyz";

struct MazeStyle {
  enum class Objective : std::uint8_t {
    exit,
    /// The keys are the first letters, each once, with at most one door each.
    all_keys,
    /// There is no start: the walker comes from outside, and each exit is a document.
    documents,
  };

  int letters() const { return static_cast<int>(keys.size()); }
  maze::Goal goal() const {
    return objective == Objective::all_keys ? maze::Goal::keys : maze::Goal::exit;
  }
  bool allows(const CharGrid& grid) const;

  /// The rows in the judge's characters, each with its line end.
  std::string rows_text(const CharGrid& grid) const;
  /// The line "ROWS COLUMNS", with the case's numbers too, and then the rows.
  std::string sized_text(const Case& test) const;

  Objective objective = Objective::exit;
  int min_side = 1;
  int max_side = 0;
  /// What the judge calls the keys a, b, c and so on.
  std::string_view keys = alphabet;
  char wall = '#';
  char start = '@';
  /// It is zero where there are no exits.
  char exit = 0;
  int min_exits = 0;
  int max_exits = std::numeric_limits<int>::max();
  bool every_key_has_a_door = false;
  bool walled_round = false;
  bool always_solvable = false;
  /// A case's one number is the move by which it is too late.
  bool has_deadline = false;
};

}  // namespace fewest::judge
