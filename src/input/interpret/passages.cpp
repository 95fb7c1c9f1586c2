// Where teleports lead, and whether they or their edges make one game of a scene's rooms.
#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "base/strings.hpp"
#include "input/interpret/context.hpp"
#include "input/legend/notation.hpp"
#include "input/text/lines.hpp"
#include "maze/model/level_index.hpp"
#include "messages/editor_files.hpp"
#include "messages/levels.hpp"
#include "messages/rules.hpp"
#include "messages/text_input.hpp"

namespace fewest::input {
namespace {

/// By the cell of each teleport.
using Destinations = std::map<Coord, Coord>;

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

Message how_to_pair(const Scene& scene, Coord coord) {
  if (!scene.text) return msg::name_each_pair();
  return msg::pair_teleports(
      as_in(printable(character_name(scene.text->character_at(coord))) + "=floor"));
}

/// Teleports that do not say where they lead are paired by name.
Destinations destinations_of(Context& context, const std::vector<Claim>& teleports) {
  Destinations destinations;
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
void connect_teleports(Context& context, const std::vector<Claim>& teleports,
                       const Destinations& destinations) {
  maze::Level& level = context.loaded.level;
  for (const Claim& claim : teleports) {
    if (!destinations.contains(claim.coord)) continue;
    const Coord to = destinations.at(claim.coord);
    const bool has_twin =
        to != claim.coord && destinations.contains(to) && destinations.at(to) == claim.coord;
    if (has_twin || (context.scene.box.contains(to) && context.tile_at(to) == maze::Tile::floor)) {
      level.teleports[context.cell_of(claim.coord)] = context.cell_of(to);
      continue;
    }
    context.fail(context.pieces[claim.piece], claim.coord,
                 msg::leads_to_no_floor(context.scene.place_name(to)), msg::lead_to_free_cell());
  }
  for (const Claim& claim : teleports) {
    if (!level.teleports.contains(context.cell_of(claim.coord)))
      context.tile_at(claim.coord) = maze::Tile::floor;
  }
}

/// Null unless the teleport is known to lead to a room.
const Room* room_beyond(const Context& context, const Claim& claim,
                        const Destinations& destinations) {
  const Piece& piece = context.pieces[claim.piece];
  // A cell that is given without its level is meant for each level on its own.
  const std::optional<Location>& given = context.rule_of(piece).to;
  if (piece.destination_room || !destinations.contains(claim.coord) ||
      (given && given->room.empty()))
    return piece.destination_room;
  return context.room_at(destinations.at(claim.coord));
}

std::set<const Room*> rooms_with(const std::vector<maze::Cell>& cells, const Context& context) {
  std::set<const Room*> rooms;
  for (const maze::Cell cell : cells)
    rooms.insert(context.room_at(coord_of(context.loaded.level, cell)));
  return rooms;
}

/// Whether no step leads into it or out of it.
bool is_walled_off(const Room& room, const Context& context) {
  const auto is_open = [&](Coord coord) {
    return context.scene.box.contains(coord) && context.tile_at(coord) != maze::Tile::wall;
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
  const std::set<const Room*> begun = rooms_with(level.starts, context);
  if (begun.size() < 2) return false;
  const std::set<const Room*> ended = rooms_with(maze::index_of(level).exits, context);
  return std::ranges::count_if(begun, [&](const Room* room) { return ended.contains(room); }) > 1 ||
         std::ranges::any_of(begun,
                             [&](const Room* room) { return is_walled_off(*room, context); });
}

/// The starts of the other levels are where the player arrives, and no further walkers.
void begin_in_first_room(Context& context, const std::set<Coord>& arrivals, maze::Level& level) {
  const std::set<const Room*> rooms = rooms_with(level.starts, context);
  std::erase_if(level.starts, [&](maze::Cell start) {
    const Coord coord = coord_of(level, start);
    if (context.room_at(coord) == *rooms.begin()) return false;
    if (!arrivals.contains(coord)) {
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

void aim_by_link(Context& context, Piece& teleport, Coord coord) {
  const Rule& rule = context.rule_of(teleport);
  const std::string_view name = level_named_in(teleport.thing, rule.link);
  if (name.empty()) {
    const auto& targets = context.matcher.references_in(rule.link).targets;
    const auto own = targets.find(teleport.object);
    if (own != targets.end() && own->second.size() == 1 && own->second.front()) {
      teleport.destination = coord_of(*own->second.front());
      return;
    }
    if (own != targets.end())
      context.fail(teleport, coord, msg::refers_to_no_place(), msg::correct_reference());
    // Without a reference of its own, it is only where another one leads.
    teleport.role = Role::ignore;
    return;
  }
  charge_steps(context.work, context.scene.rooms.size() * (20 + 4 * name.size()));
  const Room* const room = context.scene.room_named(name);
  if (!room) {
    context.diagnostics.warn("unread levels", [&] {
      return msg::leads_to_unread_level(context.name_of(teleport, coord), excerpt(name));
    });
    teleport.role = Role::ignore;
    return;
  }
  teleport.destination_room = room;
  if (!rule.arrival) return;
  const auto number_in = [&](const std::string& property) {
    const std::vector<const Property*> values = teleport.thing.values_of(property);
    const auto number = whole_number<std::int32_t>(values.size() == 1 ? values[0]->value : "");
    if (!number)
      context.fail(teleport, coord, msg::has_no_whole_number(excerpt(property)), msg::correct_it());
    return number.value_or(0);
  };
  const auto& [x, y] = *rule.arrival;
  teleport.destination = room->box.first() + Coord{.y = number_in(y), .x = number_in(x)};
  if (!room->box.contains(*teleport.destination))
    context.fail(teleport, coord, msg::leads_outside(excerpt(room->name)), msg::count_in_cells());
}

void open_passages(Context& context, const std::vector<Claim>& teleports) {
  const Destinations destinations = destinations_of(context, teleports);
  connect_teleports(context, teleports, destinations);
  const Scene& scene = context.scene;
  if (scene.rooms.size() < 2) return;
  LoadedLevel& loaded = context.loaded;
  bool joins_rooms = false;
  for (const Claim& claim : teleports) {
    const Room* const home = context.room_at(claim.coord);
    const Room* const away = room_beyond(context, claim, destinations);
    joins_rooms |= away && away != home;
    loaded.joins_planes |= away && away->plane != home->plane;
  }
  if (const auto& misfit = scene.misfit; misfit && loaded.joins_planes) {
    loaded.warnings.push_back({misfit->place, misfit->cause, msg::only_teleports_join()});
  } else if (misfit) {
    loaded.errors.emplace(loaded.errors.begin(), misfit->place, misfit->cause,
                          msg::move_or_choose());
  }
  const bool has_given_start = std::ranges::any_of(context.pieces, [&](const Piece& piece) {
    return piece.role == Role::start && context.rule_of(piece).is_given();
  });
  if (has_given_start) return;
  loaded.has_stages = !joins_rooms && shows_stages(context, loaded.level);
  std::set<Coord> arrivals;
  for (const auto& [from, to] : destinations) arrivals.insert(to);
  begin_in_first_room(context, arrivals, loaded.level);
}

}  // namespace fewest::input
