// What can stand on a cell. Readers, writers, pictures and solvers all go by the table at the end.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "messages/message.hpp"

namespace fewest::maze {

/// An index into Level::keys.
using KeyId = std::uint8_t;
/// One bit for each KeyId.
using KeySet = std::uint64_t;

constexpr KeySet only(KeyId key) { return KeySet{1} << key; }

enum class Direction : std::uint8_t { up, down, left, right };

inline constexpr std::array directions{Direction::up, Direction::down, Direction::left,
                                       Direction::right};

constexpr Direction opposite(Direction direction) {
  return static_cast<Direction>(static_cast<unsigned>(direction) ^ 1U);
}

constexpr char letter_of(Direction direction) { return "UDLR"[static_cast<unsigned>(direction)]; }

constexpr Direction direction_of(char letter) {
  return directions[std::string_view("UDLR").find(letter)];
}

/// One byte a cell, so that rows can be compared many cells at a time. A one-way carries its
/// Direction in the low two bits; a key, a door and a button carry a KeyId in the low six.
enum class Tile : std::uint8_t {
  floor = 0,
  wall = 1,
  exit = 2,
  teleport = 3,
  first_one_way = 4,
  ice = 8,
  crumble,
  hole,
  /// A door with a condition. What it needs, and the keys of the next three, are in the Level.
  gate,
  drop,
  toggle,
  plate,
  first_key = 64,
  first_door = 128,
  /// A key in a wall: a move towards it takes the key, and the walker stays where it is.
  first_button = 192,
};

constexpr std::uint8_t code_of(Tile tile) { return static_cast<std::uint8_t>(tile); }

constexpr Tile one_way_tile(Direction arrow) {
  return static_cast<Tile>(code_of(Tile::first_one_way) | static_cast<unsigned>(arrow));
}
constexpr Tile key_tile(KeyId key) { return static_cast<Tile>(code_of(Tile::first_key) | key); }
constexpr Tile door_tile(KeyId key) { return static_cast<Tile>(code_of(Tile::first_door) | key); }
constexpr Tile button_tile(KeyId key) {
  return static_cast<Tile>(code_of(Tile::first_button) | key);
}

constexpr bool is_one_way(Tile tile) {
  return (code_of(tile) & ~3U) == code_of(Tile::first_one_way);
}
constexpr bool is_key(Tile tile) { return (code_of(tile) & ~63U) == code_of(Tile::first_key); }
constexpr bool is_door(Tile tile) { return (code_of(tile) & ~63U) == code_of(Tile::first_door); }
constexpr bool is_door_or_gate(Tile tile) { return is_door(tile) || tile == Tile::gate; }
constexpr bool is_button(Tile tile) { return tile >= Tile::first_button; }
constexpr bool gives_key(Tile tile) { return is_key(tile) || is_button(tile); }
constexpr bool carries_key(Tile tile) { return tile >= Tile::first_key; }

constexpr Direction arrow_of(Tile tile) { return static_cast<Direction>(code_of(tile) & 3U); }
constexpr KeyId key_of(Tile tile) { return code_of(tile) & 63U; }

/// The ways in which a level departs from plain rules, under which every move goes to the next
/// cell and can be undone, and keys are reusable. A solver declares those that it can handle.
using Traits = unsigned;

namespace trait {
/// The opposite move may not undo a move.
inline constexpr Traits directed = 1;
/// A move may end short of the cell that it acts on, or act beyond the next cell.
inline constexpr Traits ranged = 2;
/// It matters how many of a key have been taken, or a door or the goal has a condition.
inline constexpr Traits counted = 4;
/// The inventory does not only grow, having more can be a loss, or the ground changes.
inline constexpr Traits lossy = 8;
/// A key or a door lies on a ground other than floor, which the grid alone does not show.
inline constexpr Traits layered = 16;
}  // namespace trait

/// What follows the colon in a role, as in "key:red".
enum class Parameter : std::uint8_t { none, name, condition };

struct TileKind {
  /// For a kind that carries a key, its tile of key 0.
  Tile tile;
  /// Its word in `--as` and in legends.
  std::string_view role;
  /// What reports call it.
  Wording noun;
  /// Its character in a text grid, which is read too if it has no parameter. 0 where the
  /// character depends on its name.
  char32_t glyph = 0;
  Traits traits = 0;
  Parameter parameter = Parameter::none;
};

/// The one-ways are in the order of `directions`.
inline constexpr auto tile_kinds = std::to_array<TileKind>({
    {Tile::floor, "floor", {"floor", "바닥"}, U'.'},
    {Tile::wall, "wall", {"wall", "벽"}, U'#'},
    {Tile::exit, "exit", {"exit", "출구"}, U'1'},
    {Tile::first_key, "key", {"key", "열쇠"}, 0, 0, Parameter::name},
    {Tile::first_button, "button", {"button", "버튼"}, 0, trait::ranged, Parameter::name},
    {Tile::first_door, "door", {"door", "문"}, 0, 0, Parameter::name},
    {one_way_tile(Direction::up), "up", {"one-way", "일방통행"}, U'↑', trait::directed},
    {one_way_tile(Direction::down), "down", {"one-way", "일방통행"}, U'↓', trait::directed},
    {one_way_tile(Direction::left), "left", {"one-way", "일방통행"}, U'←', trait::directed},
    {one_way_tile(Direction::right), "right", {"one-way", "일방통행"}, U'→', trait::directed},
    {Tile::teleport, "teleport", {"teleport", "순간이동"}, 0, trait::directed, Parameter::name},
    {Tile::ice, "ice", {"ice", "얼음"}, U'❄', trait::directed | trait::ranged},
    {Tile::crumble, "crumble", {"crumbling floor", "무너지는 바닥"}, U'▚', trait::lossy},
    {Tile::hole, "hole", {"hole", "구멍"}, U'◌', trait::lossy},
    {Tile::gate, "needs", {"door", "문"}, U'⊓', trait::counted, Parameter::condition},
    {Tile::drop, "drop", {"drop", "떨어뜨리는 칸"}, U'⊘', trait::lossy, Parameter::name},
    {Tile::toggle, "switch", {"switch", "스위치"}, U'⌁', trait::lossy, Parameter::name},
    {Tile::plate, "plate", {"plate", "발판"}, U'◎', trait::lossy, Parameter::name},
});

/// A crate is no tile, as it stands on one.
inline constexpr TileKind crate_kind{Tile::floor, "crate", {"crate", "상자"}, U'▣', trait::lossy};

constexpr const TileKind& kind_of(Tile tile) {
  const auto first = carries_key(tile) ? static_cast<Tile>(code_of(tile) & ~63U) : tile;
  const TileKind* kind = tile_kinds.data();
  while (kind->tile != first) ++kind;
  return *kind;
}

inline Message noun_of(Tile tile) { return {kind_of(tile).noun, {}}; }

/// Whether moves onto and off such a tile go to the next cell, and can be undone.
constexpr bool is_regular(Tile tile) {
  return (kind_of(tile).traits & (trait::directed | trait::ranged)) == 0;
}

/// "up", "down", "left" or "right".
constexpr std::string_view name_of(Direction direction) {
  return kind_of(one_way_tile(direction)).role;
}

}  // namespace fewest::maze
