#include "input/rooms.hpp"

#include <cassert>
#include <map>
#include <optional>

#include "base/unicode.hpp"
#include "messages/editor_files.hpp"
#include "messages/rules.hpp"

namespace fewest::input {
namespace {

/// The cell that lies at `position`, on the grid that has a corner at `corner`. Nothing if it is
/// off that grid.
std::optional<Coord> origin_on_grid(Coord position, Coord corner, Coord cell) {
  const Coord pixel{.y = position.y - corner.y % cell.y, .x = position.x - corner.x % cell.x};
  if (pixel.y % cell.y != 0 || pixel.x % cell.x != 0) return {};
  return Coord{.y = pixel.y / cell.y, .x = pixel.x / cell.x};
}

/// Why a room cannot lie at `origin` in the plane of `first`; empty if it can.
Message misfit_of(const ListedRoom& room, const Footprint& footprint, std::optional<Coord> origin,
                  const Room& first, const Scene& scene) {
  if (!origin) return msg::levels_misaligned(excerpt(room.name), excerpt(first.name));
  const Box box = footprint.box.moved_by(*origin);
  for (const Room& other : scene.rooms) {
    if (other.plane == first.plane && !(other.box & box).empty())
      return msg::levels_overlap(excerpt(other.name), excerpt(room.name));
  }
  return {};
}

/// The first plane stays where it is, and the others follow on its right, with a wall between.
void set_planes_apart(Scene& scene, std::vector<Coord>& origins) {
  std::vector<Coord> shifts;
  for (Box& plane : scene.planes) {
    const Coord beside{.y = scene.box.top, .x = scene.box.right + 1};
    shifts.push_back(shifts.empty() ? Coord{} : beside - plane.first());
    plane = plane.moved_by(shifts.back());
    scene.box = scene.box | plane;
    check_size(scene.box, scene.source);
  }
  for (std::size_t at = 0; at < origins.size(); ++at) {
    const Coord shift = shifts[scene.rooms[at].plane];
    scene.rooms[at].box = scene.rooms[at].box.moved_by(shift);
    origins[at] = origins[at] + shift;
  }
}

}  // namespace

std::vector<Coord> lay_out(const ListedRooms& rooms, std::span<const Footprint> footprints,
                           Scene& scene) {
  assert(rooms.size() == footprints.size());
  std::map<std::size_t, std::size_t> sizes;
  for (const ListedRoom& room : rooms) ++sizes[room.group];
  std::map<std::size_t, std::size_t> first_rooms;
  std::vector<Coord> origins;
  for (std::size_t at = 0; at < rooms.size(); ++at) {
    const ListedRoom& room = rooms[at];
    const Footprint& footprint = footprints[at];
    const std::size_t first =
        footprint.is_isometric ? at : first_rooms.try_emplace(room.group, at).first->second;
    std::optional<Coord> origin;
    if (footprint.cell_size == footprints[first].cell_size)
      origin = origin_on_grid(room.position, rooms[first].position, footprint.cell_size);

    Message misfit;
    if (first != at) misfit = misfit_of(room, footprint, origin, scene.rooms[first], scene);
    if (footprint.is_isometric && sizes[room.group] > 1)
      misfit = msg::isometric_in_world(excerpt(room.name));
    if (!misfit.empty() && !scene.misfit) scene.misfit = Warning{room.source.place(), misfit};

    const bool is_apart = !misfit.empty() || sizes[room.group] == 1;
    const std::size_t plane =
        is_apart || first == at ? scene.planes.size() : scene.rooms[first].plane;
    if (plane == scene.planes.size()) scene.planes.emplace_back();
    origins.push_back(is_apart ? Coord{} : origin.value_or(Coord{}));
    scene.rooms.push_back(
        {scene.words.emplace_back(room.name), footprint.box.moved_by(origins.back()), plane});
    scene.planes[plane] = scene.planes[plane] | scene.rooms.back().box;
    check_size(scene.planes[plane], room.source);
  }
  set_planes_apart(scene, origins);
  return origins;
}

Message describe(const ListedRooms& rooms) {
  return rooms.size() == 1 ? msg::the_level(excerpt(rooms[0].name))
                           : msg::joined_levels(rooms.size());
}

}  // namespace fewest::input
