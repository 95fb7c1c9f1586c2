// A rule selects things and gives them a role.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "input/legend/role.hpp"
#include "input/text_grid.hpp"

namespace fewest::input {

/// The name of the keys, doors and teleports that have no other.
inline constexpr std::string_view plain_name = "plain";

/// "Wall", "door_*", "door_{*}_*". A star is any run of characters, as short as will do; braces
/// mark the part that names a key; a backslash makes the next character plain. Letter case does not
/// count. A match never goes back on a choice, so no pattern can make it slow.
class Glob {
 public:
  /// Throws InputError at `place` if the braces are not one pair.
  explicit Glob(std::string_view written, const Place& place = {});

  /// If the whole of `word` matches, the part in braces, which is then never empty.
  std::optional<std::string_view> match(std::string_view word) const;
  /// A bound on the steps that match() takes.
  std::size_t cost(std::string_view word) const;

  bool has_braces() const { return close_.has_value(); }
  const std::string& written() const { return written_; }

 private:
  struct Cut {
    std::size_t piece;
    std::size_t offset;
  };

  std::string written_;
  /// What lies between the stars.
  std::vector<std::string> pieces_;
  std::optional<Cut> open_, close_;
};

struct Selector {
  /// `word` is any of the class, the name and the layer.
  enum class Field : std::uint8_t {
    layer,
    level,
    class_name,
    name,
    tileset,
    tile,
    value,
    property,
    word,
  };

  Field field = Field::word;
  /// As the legend calls it: "class", or for a property its name.
  std::string name;
  std::vector<Glob> any_of;
};

/// The field that a legend calls `name`, unless that is a property or nothing.
std::optional<Selector::Field> field_named(std::string_view name);

struct Location {
  Coord coord;
  /// One of several joined levels, whose corner is then 0, 0.
  std::string room;

  /// "x 4, y 3", or "x 4, y 3 in Cellar".
  Message words() const;
};

/// The text with each "{NAME}" in it replaced by value_of(NAME).
std::string filled_in(std::string_view text,
                      const std::function<std::string(std::string_view)>& value_of);

struct Rule {
  /// `given` is a start or an exit from outside, which takes the place of the level's own.
  enum class Source : std::uint8_t { given, written, built_in };

  Source source = Source::written;
  /// A legend's line, or with no line, the option that it was given in.
  Place place;

  /// All of these must hold, where they are not empty.
  std::vector<Selector> selectors;
  std::u32string characters;
  /// Tiles of several characters. `characters` has a word_cell for each.
  std::vector<std::string> words;
  /// Whether a word may be in any letter case, as a game's names are.
  bool ignores_case = false;
  std::vector<Location> at;
  /// A property that refers from this thing to another, or from another to this. A teleport's may
  /// hold the name of a level.
  std::string link;
  /// What one of these selects, by its selectors and its link, is left to later rules.
  std::vector<Rule> exceptions;

  Role role = Role::floor;
  /// What follows the colon in "key:red".
  std::string name;
  /// What else its cells hold: the ground under that role, and a start or a crate on it. The
  /// fields below, braces and `link` speak of `role` alone.
  std::vector<NamedRole> further;
  /// The condition of a door, and the names that a drop or a key loses. In them "{count}" stands
  /// for a thing's property, and "{*}" for what a selector has in braces.
  std::string needs;
  std::vector<std::string> drops;
  std::optional<Location> to;
  /// The properties that hold the x and the y at which such a teleport arrives.
  std::optional<std::array<std::string, 2>> arrival;
  /// Whether doors that touch are one lock.
  bool join = false;
  /// Whether it may match nothing without a warning.
  bool optional = false;

  /// Whether it says what its cells are, whatever is drawn there.
  bool is_pin() const { return selectors.empty() && characters.empty() && link.empty(); }
  bool is_given() const { return source == Source::given; }
  bool is_built_in() const { return source == Source::built_in; }

  /// Adds a character or a word to the tiles that it selects.
  void select_tile(std::string_view written);
  bool selects(const WrittenCell& tile) const;
  /// `role` and the further ones.
  std::vector<NamedRole> roles() const;
  bool gives(Role wanted) const;

  /// Whether a selector takes a name from what it matches.
  bool has_braces() const;
  /// What stands in braces in `needs` and `drops`.
  std::vector<std::string> placeholders() const;

  /// Throws InputError unless they can all share a cell.
  void set_roles(std::vector<NamedRole> roles);
  /// Makes a door with `needs`, and a floor with `drops`, the roles of those names. Throws
  /// InputError if its parts do not go together.
  void complete();
  [[noreturn]] void fail(Message cause, Message hint) const;

  /// "fewest.toml:12", "--as" or "built in".
  Message origin() const;
  /// "class 'Door' and lockedWith '{*}'".
  Message selection() const;
  /// "key:red", "needs:3 gem".
  std::string written_role() const;
};

/// The rules of `--as WHAT=ROLE`, where the roles for one WHAT make one rule. A bare WHAT is a
/// character or a word in a text grid, and a class, a name or a layer in an editor's file. Throws
/// InputError.
std::vector<Rule> parse_short_rules(const std::vector<std::string>& written, bool for_text);

/// A thing takes only the first rule that selects it. Throws InputError where that would lose the
/// role of a later one.
void refuse_lost_roles(const std::vector<Rule>& rules);

/// What holds for editors' files after a legend's own rules.
const std::vector<Rule>& built_in_rules();
/// Whether they give a role to this class or name.
bool is_built_in_word(std::string_view word);
/// The properties by which they pair keys and doors, in the order in which those are tried.
inline constexpr std::array pairing_properties{"key", "color", "colour"};

}  // namespace fewest::input
