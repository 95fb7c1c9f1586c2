// What reports say of a search that met a limit. No limit falls on the same step on every machine,
// so the answers are made by hand.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sstream>
#include <stdexcept>

#include "report/check_report.hpp"
#include "report/maze_report.hpp"
#include "report/maze_svg.hpp"
#include "support/mazes.hpp"

namespace fewest::report {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

maze::Solution stopped_with(std::string_view moves) {
  maze::Solution solution{Outcome::stopped, Stop::time, 1};
  for (const char move : moves) solution.best_route.push_back({0, maze::direction_of(move)});
  return solution;
}

std::string json_of(const auto& write_fields) {
  std::ostringstream out;
  JsonWriter json(out);
  write_fields(json.begin_object());
  json.end_object();
  return out.str();
}

maze::Answer answer_of(const maze::Level& level, const maze::Solution& solution) {
  // Where a later initializer throws, g++ 12 destroys a base in braces twice.
  maze::Replay route = replay_best_win(level, solution);
  return {{solution}, std::move(route)};
}

std::string maze_json(const maze::Level& level, const maze::Solution& solution) {
  return json_of(
      [&](JsonWriter& json) { write_maze_fields(json, level, answer_of(level, solution)); });
}

TEST(AtALimit, AKnownWinIsAnUpperBoundAndNoLength) {
  const maze::Level level = testing::level_from("0.1");
  EXPECT_EQ(maze_json(level, stopped_with("RLRR")),
            R"({"outcome":"stopped","goal":"exit","lower_bound":1,"limit":"time","upper_bound":4,)"
            R"("best_route":[{"walker":0,"moves":"RLRR","to":[0,2]}]})");
  EXPECT_THAT(maze_json(level, stopped_with("")), Not(HasSubstr("upper_bound")));

  std::ostringstream text;
  write_maze_text(text, level, answer_of(level, stopped_with("RLRR")), {});
  EXPECT_THAT(text.str(), HasSubstr("takes 4 moves, and may not be the shortest.\n  1. 4 moves"));
  const std::string picture = maze_svg(level, stopped_with("RLRR"), "Title");
  EXPECT_THAT(picture, HasSubstr("best route found"));
  EXPECT_THAT(picture, Not(HasSubstr("shortest")));
}

TEST(AtALimit, ABestRouteThatDoesNotWinIsNeverShown) {
  EXPECT_THROW(maze_json(testing::level_from("0.1"), stopped_with("R")), std::logic_error);
}

TEST(AtALimit, ASoftLockThatIsNotProvedShortestIsOnlyAFinding) {
  const maze::Level level = testing::level_from("1.0→.");
  maze::Check check = maze::check_level(level);
  check.win = stopped_with("LRLL");
  check.soft_locks.front().is_shortest = false;
  check.unknown = {{maze::Question::win, Stop::time}, {maze::Question::soft_lock, Stop::time}};

  const input::LoadedLevel loaded{.file = "level", .level = level};
  const std::string report =
      json_of([&](JsonWriter& json) { write_check_fields(json, loaded, {check}); });
  EXPECT_THAT(report, HasSubstr(R"("verdict":"fault")"));
  EXPECT_THAT(report, HasSubstr(R"("upper_bound":4)"));
  EXPECT_THAT(report, HasSubstr(R"("shortest":false)"));
  EXPECT_THAT(report, Not(HasSubstr(R"("soft_lock":)")));
  std::ostringstream text;
  write_check({text, {}}, "level", loaded, {check});
  EXPECT_THAT(text.str(),
              ::testing::StartsWith(
                  "level: any win takes at least 1 move; the best win found takes 4 moves, and may "
                  "not be the "
                  "shortest, but a player can get stuck in 1 move (a shorter way may exist)\n"));
  EXPECT_THAT(check_svg(loaded, {check}, Language::english), HasSubstr(">a way to get stuck<"));
}

}  // namespace
}  // namespace fewest::report
