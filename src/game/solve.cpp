// The search first drops all that cannot bear on a win. In a rare level such decoration decides
// whether a move ever settles. The step or the replay then shows it, and the search starts over
// with every rule.
#include "game/solve.hpp"

#include <utility>

#include "fewest/count_paths.hpp"
#include "game/prepare.hpp"
#include "game/space.hpp"
#include "search/informed.hpp"

namespace fewest::game {
namespace {

/// It lets a limit end a move that takes long. It charges no steps, since threads beat unevenly.
Heartbeat heartbeat_of(Budget& budget) {
  return [&budget] {
    if (!budget.poll_shared()) throw_limit(budget);
  };
}

Solution search_keeping(Keep keep, const Game& game, const Board& board, const Options& options) {
  return {search::solve_within<Input>(options, [&](search::Incumbent<Input>& best, Budget& budget) {
    const Heartbeat heartbeat = heartbeat_of(budget);
    const LevelSpace space(prepare(game, board, keep, heartbeat), LevelSpace::Moves::few,
                           heartbeat);
    const auto route_of = [&](const search::Path& path) { return space.route_of(path); };
    search::finish(*search::informed_solver(space, route_of, best, budget));
  })};
}

bool has_win(const Solution& solution) {
  return solution.outcome == Outcome::solved || !solution.best_route.empty();
}

/// Gives the solution its play, and says whether that wins with its last move.
bool survives_replay(const Game& game, const Board& board, Solution& solution) {
  if (!has_win(solution)) return true;
  const Route& route = search::best_win(solution);
  solution.play = replay(game, board, route);
  return solution.play.end == MoveEnd::won && solution.play.played == route.size();
}

}  // namespace

Solution solve(const Game& game, const Board& board, Options options) {
  options.keep_path = true;
  const Budget budget(options);
  const auto without_decoration = [&]() -> std::optional<Solution> {
    try {
      return search_keeping(Keep::bearing, game, board, options);
    } catch (const DecorationBears&) {
      return std::nullopt;
    }
  };
  if (auto quick = without_decoration(); quick && survives_replay(game, board, *quick))
    return std::move(*quick);
  Solution solution = search_keeping(Keep::rules, game, board, budget.remaining());
  if (has_win(solution))
    solution.play = confirm(game, board, search::best_win(solution), MoveEnd::won);
  return solution;
}

search::RouteCount count_routes(const Game& game, const Board& board, Options options) {
  options.threads = 1;
  Budget budget(options);
  try {
    const Heartbeat heartbeat = heartbeat_of(budget);
    const Problem problem(prepare(game, board, Keep::rules, heartbeat), heartbeat);
    const PathCount paths = count_shortest_paths(problem, budget.remaining());
    return {paths.stop, paths.count.to_string()};
  } catch (const LimitReached& limit) {
    return {limit.stop, ""};
  }
}

}  // namespace fewest::game
