#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/interpret/context.hpp"
#include "input/text/notation.hpp"
#include "messages/levels.hpp"
#include "messages/rules.hpp"
#include "messages/text_input.hpp"

namespace fewest::input {
namespace {

/// Where a teleport that names a level arrives, if its rule does not say.
std::optional<Coord> arrival_of(const Context& context, const Claim& claim,
                                const std::vector<Claim>& teleports) {
  const Room* const home = context.room_at(claim.coord);
  const Room* const away = context.pieces[claim.piece].destination_room;
  context.work.spend(20 * (teleports.size() + context.drawn_starts.size()));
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
  const Coord above{.y = claim.coord.y - home->box.top + away->box.top,
                    .x = claim.coord.x - home->box.left + away->box.left};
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
      const std::optional<Position>& given = context.rule_of(piece).to;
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
    context.work.spend(1000 + 20 * piece.name.size());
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

}  // namespace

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

}  // namespace fewest::input
