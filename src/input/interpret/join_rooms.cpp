// Levels that lead to each other are one game, which begins in one of them.
#include <algorithm>
#include <set>

#include "base/unicode.hpp"
#include "input/interpret/context.hpp"
#include "maze/model/level_index.hpp"
#include "messages/editor_files.hpp"
#include "messages/rules.hpp"

namespace fewest::input {
namespace {

Coord coord_at(maze::Cell cell, const maze::Grid& grid, const Scene& scene) {
  return {.y = scene.box.top + grid.row_of(cell), .x = scene.box.left + grid.column_of(cell)};
}

std::set<const Room*> rooms_with(const std::vector<maze::Cell>& cells, const maze::Grid& grid,
                                 const Context& context) {
  std::set<const Room*> rooms;
  for (const maze::Cell cell : cells)
    rooms.insert(context.room_at(coord_at(cell, grid, context.scene)));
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
  const std::set<const Room*> begun = rooms_with(level.starts, level.grid, context);
  if (begun.size() < 2) return false;
  const std::set<const Room*> ended = rooms_with(maze::index_of(level).exits, level.grid, context);
  return std::ranges::count_if(begun, [&](const Room* room) { return ended.contains(room); }) > 1 ||
         std::ranges::any_of(
             begun, [&](const Room* room) { return is_walled_off(*room, level.grid, context); });
}

/// The starts of the other levels are where the player arrives, and no further walkers.
void begin_in_first_room(const Context& context, const Passages& passages, maze::Level& level) {
  const std::set<const Room*> rooms = rooms_with(level.starts, level.grid, context);
  std::erase_if(level.starts, [&](maze::Cell start) {
    const Coord coord = coord_at(start, level.grid, context.scene);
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

void join_rooms(const Context& context, const Passages& passages, LoadedLevel& loaded) {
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
