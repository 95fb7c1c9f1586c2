// A legend says what the things in a game's levels mean. docs/editors.md is its reference.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "input/files.hpp"
#include "input/input_error.hpp"
#include "input/legend/assumptions.hpp"
#include "input/legend/condition.hpp"
#include "input/legend/rule.hpp"
#include "maze/model/level.hpp"

namespace fewest::input {

/// An accepted finding, as NAME[:PLACE], and where the legend says so.
struct Allowance {
  std::string rule;
  Place place;
};

/// As it holds for one file.
struct Legend {
  /// Empty where there is none.
  std::string file;
  /// An earlier rule wins.
  std::vector<Rule> rules;
  /// Whether a cell to which nothing gives a role is wall, not floor.
  bool otherwise_wall = false;
  /// Whether every warning is an error, and no letter of a text grid has a role by default.
  bool strict = false;
  /// The level or the world of an LDtk project.
  std::string level;
  std::optional<WrittenGoal> goal;
  /// Keys' names; `spent` may hold "all".
  std::vector<std::string> have, spent;
  std::vector<Allowance> allow;
  Assumptions assumptions;
  /// The paths of a game's rules and of its pars. Empty where there is none.
  std::string game_file, pars_file;
  /// Whether `include` names the file.
  bool includes_file = false;
};

/// Checks the whole of `source`, and keeps what holds for the level at the absolute `level_path`.
/// Throws InputError.
Legend read_legend(const Source& source, const std::string& level_path);

}  // namespace fewest::input
