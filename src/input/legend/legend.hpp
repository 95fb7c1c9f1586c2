// A legend says what the things in a game's levels mean. docs/editors.md is its reference.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "input/files.hpp"
#include "input/legend/condition.hpp"
#include "input/legend/rule.hpp"

namespace fewest::input {

/// What a file may leave open, and the user can settle: `--assume lists=all`.
enum class Topic : std::uint8_t { characters, keys, lists, offsets, overlaps, shapes };

/// The reading of each topic that has been settled, in small letters.
using Assumptions = std::map<Topic, std::string>;

/// Adds "TOPIC=READING". Throws InputError at `where`.
void assume(Assumptions& assumptions, std::string_view written, const Place& where);

std::string_view name_of(Topic topic);
/// The hint that offers the options for a topic. Keys may also pair by `property`.
Hint how_to_settle(Topic topic, std::string_view property = "");

/// An accepted finding, as NAME[:PLACE], and where the legend says so.
struct Allowance {
  std::string rule;
  Place place;
};

/// The keys that are held, or spent.
struct KeyList {
  /// "--have" or "--spent". Without the dashes, it is the legend's setting.
  std::string_view option;
  std::vector<std::string> names;
  bool is_from_option = false;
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
  KeyList have{"--have"};
  /// It may hold "all".
  KeyList spent{"--spent"};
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
