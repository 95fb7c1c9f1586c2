// The levels of an LDtk project and the maps of a Tiled world, which are both called rooms here:
// where they come to lie in one grid, and the readers that list and draw them.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "input/scene.hpp"

namespace fewest::input {

inline constexpr std::size_t max_rooms = 10'000;

/// A room as its file lists it, before it is read.
struct ListedRoom {
  std::string name;
  Node source;
  /// Of a map, from the world's folder.
  std::string path;
  /// Empty unless the project has worlds.
  std::string world;
  /// "depth -1". No level is called so, since LDtk allows no space in a name.
  std::string depth;
  /// Positions mean something only among the rooms of one group, such as one depth of a world.
  std::size_t group = 0;
  /// Of its origin, in pixels.
  Coord position;

  /// A name in its world, as --level takes it.
  std::string qualified(const std::string& part) const {
    return world.empty() ? part : world + "/" + part;
  }
};

using ListedRooms = std::vector<ListedRoom>;

/// What only reading a room tells.
struct Footprint {
  /// In pixels.
  Coord cell_size;
  /// Its cells, counted from its origin.
  Box box;
  /// The position of such a map is on the screen, and says nothing of its cells.
  bool is_isometric = false;
};

/// Fills the scene's rooms, planes and box, and gives the cell of each room's origin. A group is
/// one plane, but a room that does not fit among the others gets a plane to itself. There is a
/// footprint for each room. Throws InputError.
std::vector<Coord> lay_out(const ListedRooms& rooms, std::span<const Footprint> footprints,
                           Scene& scene);

/// "the level 'Roof'" or "3 joined levels".
Message describe(const ListedRooms& rooms);

// Each of these throws InputError.

/// A Tiled map, in XML or JSON.
Scene read_tiled(Node map, DocumentCache& documents);

/// The maps of a Tiled world, and a scene of some of them.
ListedRooms list_world(Node world, const Files& files);
Scene read_world(Node world, const ListedRooms& maps, DocumentCache& documents);

/// The levels of an LDtk project, and a scene of some of them.
ListedRooms list_ldtk(Node project);
Scene read_ldtk(Node project, const ListedRooms& levels, DocumentCache& documents);

}  // namespace fewest::input
