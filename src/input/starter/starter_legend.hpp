// The kinds of thing in a game's levels: the rules of a first legend, and the page's list of roles.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "input/level_file.hpp"

namespace fewest::input {

/// Lines of TOML, such as `class = "Door"`.
using Selectors = std::vector<std::string>;

/// A kind of thing, as the rule that would select it. Each thing is of exactly one kind.
struct ProposedRule {
  Selectors selectors;
  /// Nothing where no role is likely.
  std::optional<NamedRole> role;
  /// Whether it selects a whole layer, and so must follow the rules for single things on it.
  bool is_broad = false;
  /// The other kinds that `selectors` would select things of.
  std::set<Selectors> exceptions;

  /// How many cells or objects there are of it, and the first file that has one.
  std::uint64_t count = 0;
  std::string first_file;
  /// The indices of the levels that have one.
  std::set<std::size_t> levels;
  /// The roles that its things have as they are read, with "" for none.
  std::set<std::string> given;
  /// Whether some of those are from the user's rules, and not built in.
  bool is_written = false;

  /// `rule` is the one that these things are read by, if any, and `name` what it calls them.
  void add(std::uint64_t things, std::size_t level, const Scene& scene, const Rule* rule,
           std::string_view name = "");
};

struct Proposal {
  std::vector<ProposedRule> rules;
  std::size_t levels = 0;
};

struct DrawnLevel {
  /// It owns what the scene points into.
  std::shared_ptr<const LevelFile> file;
  Scene scene;
};

/// A scene must stay where it is.
using DrawnLevels = std::deque<DrawnLevel>;

// Each of these throws InputError.

/// Adds the levels of a file, unless its notation is fixed, as Sokoban's and a game's are.
void draw_levels(const std::shared_ptr<const LevelFile>& file, DrawnLevels& levels);

// Each passes over the levels that are the other's.
Proposal propose_for_text(const DrawnLevels& levels);
/// The `kept` kinds stay kinds, however the levels have changed since they were proposed.
Proposal propose_for_editors(const DrawnLevels& levels, const std::set<Selectors>& kept = {});

/// A legend that can be used at once. The rules whose role is unknown are in it as comments.
/// `choice` is as --level. Without it, every part of an LDtk project is looked at.
std::string starter_legend(const Files& files, const std::vector<std::string>& paths,
                           std::string_view choice);

/// A TOML string.
std::string toml_string(std::string_view text);

}  // namespace fewest::input
