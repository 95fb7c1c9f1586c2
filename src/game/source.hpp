// A PuzzleScript file as it was written: the tree that parse() hands to lower(). Every name in it
// is in lower case, and has been looked up.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/error.hpp"

namespace fewest::game {

/// An index into Source::objects, Source::layers and Source::names.
using ObjectId = std::uint16_t;
using LayerId = std::uint16_t;
using NameId = std::uint32_t;

struct Object {
  std::string name;
  Line line = 0;
  /// Each is "#rgb", "#rrggbb" or "transparent".
  std::vector<std::string> colors;
  /// Rows of digits, which index `colors`, and of dots, which are clear. There are five rows of
  /// five as a rule, and none for a square of the first colour.
  std::vector<std::string> sprite;
  LayerId layer = 0;
};

/// What a word of OBJECTS or LEGEND stands for. A name of one character that is no property is a
/// glyph, with which levels are drawn.
struct Name {
  enum class Kind : std::uint8_t {
    object,
    /// Any one of the objects: `A or B`.
    property,
    /// All of the objects: `A and B`.
    aggregate
  };

  std::string text;
  Line line = 0;
  Kind kind = Kind::object;
  std::vector<ObjectId> objects;
  /// `text` in the case in which it was defined.
  std::string spelling;
};

enum class Direction : std::uint8_t { up, down, left, right };

/// The word before a name in a rule.
enum class Modifier : std::uint8_t {
  none,
  up,
  down,
  left,
  right,
  action,
  stationary,
  no,
  random,
  randomdir,
  // These turn with the rule: > < ^ v.
  forward,
  backward,
  to_left,
  to_right,
  // Each of these stands for several movements.
  horizontal,
  vertical,
  orthogonal,
  moving,
  parallel,
  perpendicular
};

/// The commands that bear on play, as bits.
using Commands = std::uint8_t;
namespace command {
inline constexpr Commands again = 1;
inline constexpr Commands cancel = 2;
inline constexpr Commands checkpoint = 4;
inline constexpr Commands restart = 8;
inline constexpr Commands win = 16;
}  // namespace command

struct Term {
  Modifier modifier = Modifier::none;
  NameId name = 0;

  bool operator==(const Term&) const = default;
};

struct SourceCell {
  std::vector<Term> terms;
  bool is_ellipsis = false;
};

/// What one pair of square brackets holds.
using SourceRow = std::vector<SourceCell>;

struct SourceRule {
  Line line = 0;
  /// As it was written, without a comment.
  std::string text;
  std::vector<Direction> directions;
  /// It begins with `+`, and so joins the group of the rule before it.
  bool joins = false;
  bool is_late = false;
  bool is_rigid = false;
  bool is_random = false;
  std::vector<SourceRow> left;
  /// It has the shape of `left`, or is empty where the rule only gives commands.
  std::vector<SourceRow> right;
  Commands commands = 0;
};

/// The lines of a `startloop` and of its `endloop`.
struct SourceLoop {
  Line first = 0;
  Line last = 0;
};

struct WinCondition {
  enum class Quantifier : std::uint8_t { no, some, all };

  Line line = 0;
  std::string text;
  Quantifier quantifier = Quantifier::no;
  NameId subject = 0;
  std::optional<NameId> on;
};

struct Level {
  /// That of its first row.
  Line line = 0;
  /// Glyphs. No row is longer than the first, and a shorter one repeats its last glyph.
  std::vector<std::vector<NameId>> rows;
};

struct Prelude {
  std::string title;
  std::string author;
  std::string background_color = "#000000";
  bool has_action = true;
  bool runs_rules_on_level_start = false;
  bool requires_player_movement = false;
  /// The line of `realtime_interval`, in a game that ticks by the clock.
  std::optional<Line> real_time;
};

struct Source {
  Prelude prelude;
  std::vector<Object> objects;
  /// In the order of the file.
  std::vector<Name> names;
  std::map<std::string, NameId, std::less<>> name_ids;
  /// The collision layers, from the one that is drawn first.
  std::vector<std::vector<ObjectId>> layers;
  NameId player = 0;
  NameId background = 0;
  std::vector<SourceRule> rules;
  std::vector<SourceLoop> loops;
  std::vector<WinCondition> win_conditions;
  /// Messages are not among them.
  std::vector<Level> levels;

  /// `text` is in lower case.
  std::optional<NameId> find(std::string_view text) const {
    const auto found = name_ids.find(text);
    return found == name_ids.end() ? std::nullopt : std::optional(found->second);
  }
};

}  // namespace fewest::game
