// What a thing in a level can be, and the one grammar of those words: "wall", "key:red".
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "input/input_error.hpp"
#include "maze/model/level.hpp"

namespace fewest::input {

/// Each kind of tile is a role, with the value of its tile, so one that the readers treat like any
/// other needs no name here.
enum class Role : std::uint16_t {
  floor = code_of(maze::Tile::floor),
  wall = code_of(maze::Tile::wall),
  exit = code_of(maze::Tile::exit),
  teleport = code_of(maze::Tile::teleport),
  key = code_of(maze::Tile::first_key),
  door = code_of(maze::Tile::first_door),
  button = code_of(maze::Tile::first_button),
  needs = code_of(maze::Tile::gate),
  drop = code_of(maze::Tile::drop),
  toggle = code_of(maze::Tile::toggle),
  plate = code_of(maze::Tile::plate),
  ice = code_of(maze::Tile::ice),
  crumble = code_of(maze::Tile::crumble),
  hole = code_of(maze::Tile::hole),
  start = 256,
  crate,
  ignore,
  /// An object of a game, by its name.
  object,
};

constexpr bool is_tile(Role role) { return role < Role::start; }
/// A start and a crate stand on floor, and a button that is not in a wall is a key to step on.
constexpr maze::Tile tile_for(Role role, maze::KeyId key = 0, bool in_wall = true) {
  if (role == Role::button && !in_wall) return maze::key_tile(key);
  const auto tile = is_tile(role) ? static_cast<maze::Tile>(role) : maze::Tile::floor;
  return carries_key(tile) ? static_cast<maze::Tile>(code_of(tile) | key) : tile;
}
constexpr Role role_of(maze::Tile tile) { return static_cast<Role>(kind_of(tile).tile); }

constexpr bool is_one_way(Role role) { return is_one_way(tile_for(role)); }
constexpr bool is_terrain(Role role) { return role == Role::floor || role == Role::wall; }
/// Whether it puts nothing on its cell.
constexpr bool is_background(Role role) { return is_terrain(role) || role == Role::ignore; }
constexpr bool gives_key(Role role) { return role == Role::key || role == Role::button; }
/// A switch or a plate: the key that it gives is in the level, not in its tile.
constexpr bool is_device(Role role) { return role == Role::toggle || role == Role::plate; }
constexpr bool opens_doors(Role role) { return gives_key(role) || is_device(role); }
constexpr bool has_key(Role role) { return opens_doors(role) || role == Role::door; }
/// Whether the role's holders are told apart by a name or a link.
constexpr bool has_identity(Role role) {
  return kind_of(tile_for(role)).parameter == maze::Parameter::name;
}
/// Whether it shares its cell with the ground under it.
constexpr bool is_occupant(Role role) { return role == Role::start || role == Role::crate; }
/// However large its object is.
constexpr bool takes_one_cell(Role role) {
  return gives_key(role) || is_occupant(role) || role == Role::teleport || role == Role::toggle;
}

constexpr bool is_ground(Role role) {
  return role == Role::ice || role == Role::crumble || role == Role::plate || role == Role::exit;
}

/// Whether `upper` may lie on `lower` in one cell. A button on a wall is a button in that wall.
constexpr bool can_lie_on(Role upper, Role lower) {
  if (lower == Role::wall) return upper == Role::button;
  if (upper == Role::crate) return is_tile(lower) && lower != Role::hole;
  if (lower == Role::floor) return !is_terrain(upper) && !is_ground(upper) && upper != Role::ignore;
  return is_ground(lower) &&
         (upper == Role::start || gives_key(upper) || upper == Role::door || upper == Role::needs);
}
constexpr bool can_share(Role one, Role other) {
  return one == Role::object || other == Role::object || can_lie_on(one, other) ||
         can_lie_on(other, one);
}
constexpr bool can_stand_on(Role occupant, maze::Tile tile) {
  return is_occupant(occupant) && !is_button(tile) && can_lie_on(occupant, role_of(tile));
}

/// The case of A to Z does not count in the name of a key.
std::optional<maze::KeyId> find_key(const maze::Level& level, std::string_view name);
/// The same, but a name that the level lacks is added. Nothing if it has too many.
std::optional<maze::KeyId> add_key(maze::Level& level, std::string_view name);

std::string_view name_of(Role role);
/// The role in a sentence: "key", "one-way".
Message noun_for(Role role);
/// "floor, wall, ... or ignore", for hints and for the help.
Message every_role();

struct NamedRole {
  Role role = Role::floor;
  /// What follows the colon, if anything does: a name, or a condition.
  std::string name;

  /// "key:red".
  std::string written() const;
};

/// Reads a role as --as and legends write it. Throws InputError at `where`.
NamedRole parse_role(std::string_view written, const Place& where);

}  // namespace fewest::input
