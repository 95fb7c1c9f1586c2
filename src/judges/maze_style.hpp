// What a judge's mazes may hold, and how it spells them.
#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

#include "judges/case.hpp"
#include "maze/level.hpp"

namespace fewest::judges {

inline constexpr std::string_view alphabet = "abcdefghijklmnopqrstuvwxyz";

struct MazeStyle {
  enum class Aim : std::uint8_t {
    exit,
    /// The keys are the first letters, each once, with at most one door each.
    all_keys,
    /// There is no start: the walker comes from outside, and each exit is a document.
    documents,
  };

  int letters() const { return static_cast<int>(keys.size()); }
  maze::Goal goal() const { return aim == Aim::all_keys ? maze::Goal::keys : maze::Goal::exit; }
  bool allows(const Sketch& sketch) const;

  /// The rows in the judge's characters, each with its line end.
  std::string spell(const Sketch& sketch) const;
  /// The line "ROWS COLUMNS", with the case's numbers too, and then the rows.
  std::string spell_with_size(const Case& one) const;

  Aim aim = Aim::exit;
  int least_side = 1;
  int most_side = 0;
  /// What the judge calls the keys a, b, c and so on.
  std::string_view keys = alphabet;
  char wall = '#';
  char start = '@';
  /// Zero where there are no exits.
  char exit = 0;
  int least_exits = 0;
  int most_exits = std::numeric_limits<int>::max();
  bool every_key_has_a_door = false;
  bool walled_round = false;
  bool always_solvable = false;
  /// A case's one number is the move by which it is too late.
  bool has_deadline = false;
};

}  // namespace fewest::judges
