#include "maze/replay.hpp"

#include <set>

#include "maze/rules.hpp"

namespace fewest::maze {

Replay replay(const Level& level, const Route& route) {
  const Rules rules(level);
  Rules::State state = rules.start();
  std::set<Cell> passed_locks;
  Replay result;
  for (const Move move : route) {
    const bool may_move = move.walker < level.starts.size() && !rules.is_goal(state);
    const auto next = may_move ? rules.after(state, move) : std::nullopt;
    if (!next) {
      result.legal = false;
      return result;
    }
    const Cell from = state.walkers[move.walker];
    if (result.legs.empty() || result.legs.back().key || result.legs.back().walker != move.walker) {
      result.legs.push_back({.walker = move.walker, .cells = {from}});
    }
    Leg& leg = result.legs.back();
    leg.moves += letter_of(move.direction);
    leg.cells.push_back(next->walkers[move.walker]);

    const Cell entered = level.grid.next_to(from, move.direction);
    const Tile tile = level.grid[entered];
    if (is_door(tile) && passed_locks.insert(level.lock_of(entered)).second) {
      leg.doors.push_back(entered);
    } else if (gives_key(tile) && (next->keys != state.keys || next->used != state.used)) {
      leg.key = key_of(tile);
      leg.key_cell = entered;
    }
    state = *next;
  }
  result.wins = rules.is_goal(state);
  return result;
}

}  // namespace fewest::maze
