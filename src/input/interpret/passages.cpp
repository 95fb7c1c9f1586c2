// Where teleports lead, and whether they or their edges make one game of a scene's rooms.
#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/interpret/context.hpp"
#include "input/text/notation.hpp"
#include "maze/model/level_index.hpp"
#include "messages/editor_files.hpp"
#include "messages/levels.hpp"
#include "messages/rules.hpp"
#include "messages/text_input.hpp"

namespace fewest::input {
namespace {

/// What the teleports do for a scene's rooms.
struct Passages {
  bool join_rooms = false;
  bool join_planes = false;
  std::set<Coord> arrivals;
};

/// Where a teleport that names a level arrives, if its rule does not say.
std::optional<Coord> arrival_of(const Context& context, const Claim& claim,
                                const std::vector<Claim>& teleports) {
  const Room* const home = context.room_at(claim.coord);
  const Room* const away = context.pieces[claim.piece].destination_room;
  charge_steps(context.work, 20 * (teleports.size() + context.drawn_starts.size()));
  std::vector<Coord> there;
  std::vector<Coord> back;
  for (const Claim& other : teleports) {
    const Room* const room = context.pieces[other.piece].destination_room;
    if (room == away && home->box.contains(other.coord)) there.push_back(other.coord);
    if (room == home && away->box.contains(other.coord) && other.coord != claim.coord)
      back.push_back(other.coord);
  }
  if (there.size() == 1 && back.size() == 1) return back.front();
  // Of several flights of stairs, each ends at the same place one floor on.
  const Coord above = claim.coord - home->box.first() + away->box.first();
  if (std::ranges::find(back, above) != back.end()) return above;
  std::set<Coord> starts;
  for (const Coord start : context.drawn_starts) {
    if (away->box.contains(start)) starts.insert(start);
  }
  if (back.empty() && starts.size() == 1) return *starts.begin();
  return std::nullopt;
}

Passages passages_of(const Context& context, const std::vector<Claim>& teleports,
                     const std::map<Coord, Coord>& destinations) {
  Passages passages;
  for (const Claim& claim : teleports) {
    const Piece& piece = context.pieces[claim.piece];
    const Room* away = piece.destination_room;
    if (const auto to = destinations.find(claim.coord); to != destinations.end()) {
      passages.arrivals.insert(to->second);
      // A cell that is given without its level is meant for each level on its own.
      const std::optional<Location>& given = context.rule_of(piece).to;
      if (!away && (!given || !given->room.empty())) away = context.room_at(to->second);
    }
    const Room* const home = context.room_at(claim.coord);
    passages.join_rooms |= away && away != home;
    passages.join_planes |= away && away->plane != home->plane;
  }
  return passages;
}

Message how_to_pair(const Scene& scene, Coord coord) {
  if (!scene.text) return msg::name_each_pair();
  return msg::pair_teleports(
      as_in(printable(character_name(scene.text->character_at(coord))) + "=floor"));
}

/// Teleports that do not say where they lead are paired by name.
std::map<Coord, Coord> destinations_of(const Context& context,
                                       const std::vector<Claim>& teleports) {
  std::map<Coord, Coord> destinations;
  std::map<std::string, std::vector<Claim>> by_name;
  for (const Claim& claim : teleports) {
    const Piece& piece = context.pieces[claim.piece];
    charge_steps(context.work, 1000 + 20 * piece.name.size());
    if (piece.destination) {
      destinations[claim.coord] = *piece.destination;
    } else if (piece.destination_room) {
      if (const auto arrival = arrival_of(context, claim, teleports)) {
        destinations[claim.coord] = *arrival;
      } else {
        context.fail(piece, claim.coord, msg::has_no_arrival(excerpt(piece.destination_room->name)),
                     msg::write_arrival());
      }
    } else {
      // A character, which names a teleport of a text grid, keeps its case.
      const bool is_character = context.scene.text && context.rule_of(piece).name.empty();
      const std::string name(piece.name_or_plain());
      by_name[is_character ? name : lower_case(name)].push_back(claim);
    }
  }
  for (const auto& [name, ends] : by_name) {
    if (ends.size() == 2) {
      destinations[ends[0].coord] = ends[1].coord;
      destinations[ends[1].coord] = ends[0].coord;
      continue;
    }
    context.fail(context.pieces[ends.back().piece], ends.back().coord,
                 ends.size() == 1 ? msg::has_no_twin() : msg::is_one_of_many(ends.size()),
                 how_to_pair(context.scene, ends.back().coord));
  }
  return destinations;
}

/// One that leads nowhere is an error, and becomes floor.
Passages connect_teleports(const Context& context, const std::vector<Claim>& teleports,
                           maze::Level& level) {
  maze::Grid& grid = level.grid;
  const std::map<Coord, Coord> destinations = destinations_of(context, teleports);
  for (const Claim& claim : teleports) {
    if (!destinations.contains(claim.coord)) continue;
    const Coord to = destinations.at(claim.coord);
    const bool has_twin =
        to != claim.coord && destinations.contains(to) && destinations.at(to) == claim.coord;
    if (has_twin ||
        (context.scene.box.contains(to) && grid[context.cell_of(to, grid)] == maze::Tile::floor)) {
      level.teleports[context.cell_of(claim.coord, grid)] = context.cell_of(to, grid);
      continue;
    }
    context.fail(context.pieces[claim.piece], claim.coord,
                 msg::leads_to_no_floor(context.scene.place_name(to)), msg::lead_to_free_cell());
  }
  for (const Claim& claim : teleports) {
    const maze::Cell cell = context.cell_of(claim.coord, grid);
    if (!level.teleports.contains(cell)) grid[cell] = maze::Tile::floor;
  }
  return passages_of(context, teleports, destinations);
}

std::set<const Room*> rooms_with(const std::vector<maze::Cell>& cells, const maze::Level& level,
                                 const Context& context) {
  std::set<const Room*> rooms;
  for (const maze::Cell cell : cells) rooms.insert(context.room_at(coord_of(level, cell)));
  return rooms;
}

/// Whether no step leads into it or out of it.
bool is_walled_off(const Room& room, const maze::Grid& grid, const Context& context) {
  const auto is_open = [&](Coord coord) {
    return context.scene.box.contains(coord) &&
           grid[context.cell_of(coord, grid)] != maze::Tile::wall;
  };
  const auto passes = [&](Coord from, Coord to) { return is_open(from) && is_open(to); };
  const Box& box = room.box;
  for (std::int64_t y = box.top; y < box.bottom; ++y) {
    if (passes({y, box.left - 1}, {y, box.left}) || passes({y, box.right - 1}, {y, box.right}))
      return false;
  }
  for (std::int64_t x = box.left; x < box.right; ++x) {
    if (passes({box.top - 1, x}, {box.top, x}) || passes({box.bottom - 1, x}, {box.bottom, x}))
      return false;
  }
  return true;
}

/// A world may do no more than show stages side by side. One that has lost its exit is still a
/// stage, if nothing leads to it or from it.
bool shows_stages(const Context& context, const maze::Level& level) {
  const std::set<const Room*> begun = rooms_with(level.starts, level, context);
  if (begun.size() < 2) return false;
  const std::set<const Room*> ended = rooms_with(maze::index_of(level).exits, level, context);
  return std::ranges::count_if(begun, [&](const Room* room) { return ended.contains(room); }) > 1 ||
         std::ranges::any_of(
             begun, [&](const Room* room) { return is_walled_off(*room, level.grid, context); });
}

/// The starts of the other levels are where the player arrives, and no further walkers.
void begin_in_first_room(const Context& context, const Passages& passages, maze::Level& level) {
  const std::set<const Room*> rooms = rooms_with(level.starts, level, context);
  std::erase_if(level.starts, [&](maze::Cell start) {
    const Coord coord = coord_of(level, start);
    if (context.room_at(coord) == *rooms.begin()) return false;
    if (!passages.arrivals.contains(coord)) {
      context.diagnostics.warn(
          "further starts",
          [&] {
            return msg::start_left_out(context.scene.place_name(coord),
                                       excerpt((*rooms.begin())->name));
          },
          msg::give_the_start());
    }
    return true;
  });
}

}  // namespace

void open_passages(const Context& context, const std::vector<Claim>& teleports,
                   LoadedLevel& loaded) {
  const Passages passages = connect_teleports(context, teleports, loaded.level);
  const Scene& scene = context.scene;
  if (scene.rooms.size() < 2) return;
  loaded.joins_planes = passages.join_planes;
  if (const auto& misfit = scene.misfit; misfit && passages.join_planes) {
    loaded.warnings.push_back({misfit->place, misfit->cause, msg::only_teleports_join()});
  } else if (misfit) {
    loaded.errors.emplace(loaded.errors.begin(), misfit->place, misfit->cause,
                          msg::move_or_choose());
  }
  const bool has_given_start = std::ranges::any_of(context.pieces, [&](const Piece& piece) {
    return piece.role == Role::start && context.rule_of(piece).is_given();
  });
  if (has_given_start) return;
  loaded.has_stages = !passages.join_rooms && shows_stages(context, loaded.level);
  begin_in_first_room(context, passages, loaded.level);
}

}  // namespace fewest::input
