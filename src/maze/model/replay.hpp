// Plays a route by the rules, and says what happened on it.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "maze/model/rules.hpp"

namespace fewest::maze {

/// What a run of pushes does to its crate.
struct Push {
  Cell from = 0;
  Cell to = 0;
  bool fills_hole = false;

  void apply(std::set<Cell>& crates) const {
    crates.erase(from);
    if (!fills_hole) crates.insert(to);
  }
};

/// Moves of one walker, up to a change in the keys, the end of a run of pushes, a change of walker
/// or the route's end.
struct Leg {
  std::uint8_t walker = 0;
  /// U, D, L and R.
  std::string moves;
  /// Where the walker stands before the first move.
  Cell from = 0;
  /// One for each move.
  std::vector<Step> steps;
  /// In the order in which they happen.
  std::vector<Event> events;
  /// The door cells at which the route passes a lock for the first time.
  std::vector<Cell> doors;
  /// What the last move picks up; of several that a slide takes, the last.
  std::optional<KeyId> key;
  /// How many of the last moves push a crate. No other does.
  std::size_t pushes = 0;

  /// Nothing unless it has pushes.
  std::optional<Push> push() const;
  Cell to() const { return steps.back().landed; }
  /// Where the walker stands before a move.
  Cell before(std::size_t move) const { return move == 0 ? from : steps[move - 1].landed; }
};

struct Replay {
  std::vector<Leg> legs;
  std::uint64_t length = 0;
  /// False if a move broke the rules or came after the win; the legs end before it.
  bool legal = true;
  bool wins = false;
  /// The events of the last move, and the state after it.
  std::vector<Event> last_events;
  Rules::State end;
};

Replay replay(const Rules& rules, const Route& route);
inline Replay replay(const Level& level, const Route& route) { return replay(Rules(level), route); }

/// For a route that is to be shown as a win. Throws std::logic_error if it is none.
Replay replay_win(const Level& level, const Route& route);

/// The shortest win, or the best that a stopped search knows. It has no legs if there is neither.
inline Replay replay_best_win(const Level& level, const Solution& solution) {
  if (solution.outcome == Outcome::solved) return replay_win(level, solution.route);
  return solution.best_route.empty() ? Replay() : replay_win(level, solution.best_route);
}

}  // namespace fewest::maze
