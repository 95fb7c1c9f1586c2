// What the steps from a scene to a level share, and those steps in their order.
#pragma once

#include <cassert>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "input/interpret/matcher.hpp"
#include "input/loaded_level.hpp"

namespace fewest::input {

/// Floors and walls, which are most cells, leave only the rank of their rule, and the least rank
/// stays. It is twice one more than the rule's index, plus one for a wall.
using Rank = std::uint16_t;

/// Of what lies between an LDtk project's levels, or beyond the map.
inline constexpr Rank outside = 1;
/// Of a cell that no rule made floor or wall, where such cells are floor; one more where wall.
inline constexpr Rank unruled = 0xFFFE;

constexpr Rank rank_of(std::uint32_t rule, Role role) {
  assert(is_terrain(role) && rule + 1 < unruled / 2U);
  return static_cast<Rank>(2 * (rule + 1) + unsigned{role == Role::wall});
}
constexpr bool is_wall(Rank rank) { return (rank & 1U) != 0; }
constexpr std::uint32_t rule_in(Rank rank) { return rank / 2U - 1; }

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

/// A piece asks for a cell. place_pieces() settles who gets it.
struct Claim {
  Coord coord;
  /// An index into Context::pieces.
  std::uint32_t piece = 0;
};

/// The steps that it takes to describe a thing in words.
inline constexpr std::uint64_t cost_of_words = 2000;

inline Coord coord_of(const maze::Level& level, maze::Cell cell) {
  return {level.row_label(cell), level.column_label(cell)};
}

struct Context {
  Scene& scene;
  const std::vector<Rule>& rules;
  Counting counting;
  Budget& work;
  LoadedLevel& loaded;
  Diagnostics diagnostics{loaded};
  Matcher matcher{scene, rules, work};
  /// By rule: a tile counts once for each cell, and an object once. With Counting::skip, a count
  /// need only tell none from some.
  std::vector<std::uint64_t> matches = std::vector<std::uint64_t>(rules.size());
  /// For each cell of the scene's box. Text needs none, since a cell of it has one rule.
  std::vector<Rank> ranks;
  std::vector<Piece> pieces;
  std::vector<Claim> claims;
  /// The starts that are drawn, even where one that is given takes their place.
  std::vector<Coord> drawn_starts;

  const Rule& rule_of(const Piece& piece) const { return rules[piece.rule]; }
  const Room* room_at(Coord coord) const {
    charge_steps(work, 8 * scene.rooms.size());
    return scene.room_at(coord);
  }
  /// `coord` must lie in the scene's box.
  maze::Cell cell_of(Coord coord) const;
  maze::Tile& tile_at(Coord coord) const { return loaded.level.grid[cell_of(coord)]; }
  Rank rank_at(Coord coord) const;
  /// Gives its index.
  std::uint32_t add_piece(Piece piece);
  void claim(Coord coord, std::uint32_t piece);

  /// "the key 'red' at x 4, y 3".
  Message name_of(const Piece& piece, Coord coord) const;
  /// The same, followed by `what`.
  Message say_of(const Piece& piece, Coord coord, const Message& what) const;
  /// Records that as an error, at the place in the file that the piece comes from.
  void fail(const Piece& piece, Coord coord, const Message& what, const Hint& hint);
  /// How a topic has been settled. If it has not, this is empty, `cause` is warned of, and
  /// `others` are recorded as the other readings.
  std::string_view reading_of(Topic topic, std::initializer_list<std::string_view> others,
                              const auto& cause) {
    const std::string_view assumed = scene.assumed(topic);
    if (assumed.empty()) diagnostics.read_also(topic, others, cause, how_to_settle(topic));
    return assumed;
  }
};

class UnmatchedThings;

/// These two fill the level's grid with floors and walls, and make the claims of all else.
void paint_characters(Context& context);
void paint_layers(Context& context, bool otherwise_wall, UnmatchedThings& unmatched);

/// Aims a teleport whose link holds a reference or the name of a level. `coord` is one of its
/// cells.
void aim_by_link(Context& context, Piece& teleport, Coord coord);
/// Names the keys and doors that are paired by a link.
void name_linked_keys(Context& context);

/// Names the keys and doors to which their rules give no name, or several, as the user has settled.
void settle_key_names(Context& context);

/// Settles the claims on each cell. Gives those of the teleports that have got their cells.
std::vector<Claim> place_pieces(Context& context);

/// Fills Level::teleports, tells whether the rooms are one game, and chooses the starts of that
/// game.
void open_passages(Context& context, const std::vector<Claim>& teleports);

}  // namespace fewest::input
