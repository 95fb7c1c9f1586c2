// What the steps from a scene to a level share, and the steps that follow the painting.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "input/interpret/canvas.hpp"
#include "input/interpret/links.hpp"
#include "input/loaded_level.hpp"

namespace fewest::input {

/// An object, or all the tiles of one kind, with a role that is neither floor nor wall.
struct Piece {
  std::uint32_t rule = 0;
  /// The rule's, but that a one-way has turned with its tile.
  Role role = Role::floor;
  /// Of its key or its pair of teleports.
  std::string_view name;
  /// Null for a rule that needs nothing drawn.
  const Layer* layer = nullptr;
  const Object* object = nullptr;
  Thing thing;
  std::optional<Coord> destination;
  /// For a teleport that names the level that it leads to.
  const Room* destination_room = nullptr;
  /// An index into LoadedLevel::terms, if it needs or drops anything.
  std::optional<std::size_t> terms;
  /// The names after the first, where a list gives them.
  std::vector<std::string_view> other_names;

  std::string_view name_or_plain() const { return name.empty() ? plain_name : name; }
};

/// The steps that it takes to describe a thing in words.
inline constexpr std::uint64_t cost_of_words = 2000;

inline Coord coord_of(const maze::Level& level, maze::Cell cell) {
  return {level.row_label(cell), level.column_label(cell)};
}

struct Context {
  Scene& scene;
  const std::vector<Rule>& rules;
  Budget& work;
  Diagnostics& diagnostics;
  std::vector<Piece> pieces;
  /// The starts that are drawn, even where one that is given takes their place.
  std::vector<Coord> drawn_starts;

  const Rule& rule_of(const Piece& piece) const { return rules[piece.rule]; }
  const Room* room_at(Coord coord) const {
    charge_steps(work, 8 * scene.rooms.size());
    return scene.room_at(coord);
  }
  /// `coord` must lie in the scene's box, which `grid` fills.
  maze::Cell cell_of(Coord coord, const maze::Grid& grid) const;
  /// "the key 'red' at x 4, y 3".
  Message name_of(const Piece& piece, Coord coord) const;
  /// How a topic has been settled. If it has not, this is empty, `cause` is warned of, and
  /// `others` are recorded as the other readings.
  std::string_view reading_of(Topic topic, std::initializer_list<std::string_view> others,
                              const auto& cause) const {
    const std::string_view assumed = scene.assumed(topic);
    if (assumed.empty()) diagnostics.read_also(topic, others, cause, how_to_settle(topic));
    return assumed;
  }
  /// Records that the piece `what`, at the place in the file where it comes from.
  void fail(const Piece& piece, Coord coord, const Message& what, const Message& hint) const;
};

/// Gives the pieces of rules with a link their keys' names and their destinations.
void follow_links(Context& context, Links& links);

/// Aims a teleport whose link holds the name of a level. `coord` is one of its cells.
void follow_level_name(const Context& context, Piece& teleport, Coord coord);

/// Names the keys and doors to which their rules give no name, or several, as the user has settled.
void settle_key_names(Context& context, LoadedLevel& loaded);

/// Settles the claims on each cell, and makes the level.
void place_objects(Context& context, Canvas& canvas, LoadedLevel& loaded);

/// Fills Level::teleports, tells whether the rooms are one game, and chooses the starts of that
/// game.
void open_passages(const Context& context, const std::vector<Claim>& teleports,
                   LoadedLevel& loaded);

}  // namespace fewest::input
