#include "game/problem.hpp"

#include <gtest/gtest.h>

#include "fewest/bfs.hpp"
#include "game/games.hpp"
#include "game/prepare.hpp"

namespace fewest::game {
namespace {

TEST(Problem, TwoThreadsFindTheRouteOfOne) {
  const Game game =
      compile(testing::game_text({.rules = "[ > Player | Crate ] -> [ > Player | > Crate ]",
                                  .level = "p.....\n.*.*..\n..*...\n......\n...ooo"}));
  const Problem problem(prepare(game, board_of(game, game.levels.front()), Keep::rules));
  const auto route_on = [&](unsigned threads) {
    Options options;
    options.threads = threads;
    std::string route;
    for (const auto& step : bfs(problem, options).path) route += letter_of(step.move);
    return route;
  };
  const std::string route = route_on(1);
  EXPECT_FALSE(route.empty());
  EXPECT_EQ(route_on(2), route);
}

}  // namespace
}  // namespace fewest::game
