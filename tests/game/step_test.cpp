#include "game/step.hpp"

#include <gtest/gtest.h>

#include <string>

#include "game/games.hpp"
#include "game/naive_player.hpp"
#include "game/prepare.hpp"

namespace fewest::game {
namespace {

using testing::GameParts;

Stepper stepper_of(const Game& game, std::uint64_t max_work = Stepper::default_max_work,
                   Heartbeat heartbeat = {}) {
  return Stepper(prepare(game, board_of(game, game.levels.front()), Keep::everything),
                 std::move(heartbeat), max_work);
}

/// The first row after the moves, by the top object of each cell, and "!" for a win or "~" for a
/// move that never settles.
std::string played(const GameParts& parts, std::string_view moves) {
  const Game game = compile(testing::game_text(parts));
  Stepper stepper = stepper_of(game);
  MoveEnd end = stepper.start();
  for (const char letter : moves)
    end = stepper.play(static_cast<Input>(std::string_view("UDLRX").find(letter)));
  if (end == MoveEnd::endless) return "~";
  std::string row;
  const Board board = stepper.board();
  for (std::size_t x = 0; x < board.width; ++x) row += ".ompq#*bds"[board.cells[x].back()];
  return row + (end == MoveEnd::won ? "!" : "");
}

constexpr const char* push = "[ > Player | Crate ] -> [ > Player | > Crate ]\n";

TEST(Step, PushesUntilTheLevelIsWon) {
  EXPECT_EQ(played({.rules = push}, "LR"), "#.p*o#");
  EXPECT_EQ(played({.rules = push}, "RR"), "#..p*#!");
  EXPECT_EQ(played({.rules = push, .level = "p**o"}, "R"), "p**o");
}

TEST(Step, ALevelThatIsDrawnWonTakesAMove) {
  EXPECT_EQ(played({.level = "p@"}, ""), "p*");
  EXPECT_EQ(played({.level = "p@"}, "U"), "p*!");
  EXPECT_EQ(played({.prelude = "require_player_movement", .level = "p@"}, "U"), "p*");
}

TEST(Step, OnlyAnAgainCanWinALevelAsItStarts) {
  GameParts parts{.prelude = "run_rules_on_level_start",
                  .rules = "right [ Crate | no Solid ] -> [ | Crate ]",
                  .level = "p*o"};
  EXPECT_EQ(played(parts, ""), "p.*");
  parts.rules = "right [ stationary Crate ] -> [ right Crate ] again";
  parts.level = "p*.o";
  EXPECT_EQ(played(parts, ""), "p..*!");
}

TEST(Step, RestartGoesBackToTheCheckpoint) {
  const GameParts parts{
      .rules = "late [ Player Mark ] -> checkpoint\nlate [ Player Target ] -> restart",
      .level = "op.m.o"};
  EXPECT_EQ(played(parts, "RLL"), "op.m.o");
  EXPECT_EQ(played(parts, "RRRR"), "o..p.o");
}

TEST(Step, ABlockedRigidGroupIsTakenBack) {
  const std::string rule = "[ > Player ] [ Crate ] -> [ > Player ] [ > Crate ]";
  EXPECT_EQ(played({.rules = rule, .level = "p.*.*#o"}, "R"), ".p.**#o");
  EXPECT_EQ(played({.rules = "rigid " + rule, .level = "p.*.*#o"}, "R"), ".p*.*#o");
}

TEST(Step, AGroupGivesUpAfter200Rounds) {
  const std::string row = played({.rules = "right [ Ball | no Solid ] -> [ | Ball ]",
                                  .level = "pb" + std::string(250, '.') + "o"},
                                 "U");
  EXPECT_EQ(row.find('b'), 201U);
}

TEST(Step, ALoopThatNeverSettlesSkipsTheRulesAfterIt) {
  const std::string loop = "startloop\n[ Dust ] -> [ Spark ]\n[ Spark ] -> [ Dust ]\nendloop\n";
  EXPECT_EQ(played({.rules = loop + push, .level = "p*od"}, "R"), "p*od");
  EXPECT_EQ(played({.rules = loop + push, .level = "p*o."}, "R"), ".p*.!");
}

constexpr const char* circling =
    "[ Ball ] -> [ Wall ] again\n[ Crate ] -> [ Ball ] again\n[ Wall ] -> [ Crate ] again\n";

TEST(Step, AnAgainThatGoesRoundIsEndless) {
  EXPECT_EQ(played({.rules = circling, .level = "p*o"}, "U"), "~");
}

TEST(Step, AMoveThatCountsForEverHeedsTheHeartbeatAndTheCap) {
  // A binary counter of 60 digits.
  const Game game = compile(
      testing::game_text({.rules = "right [ Player | ] -> [ Player | Dust ] again\nright [ Dust "
                                   "Ball | ] -> [ Crate | Dust ]\n[ Dust Crate ] -> [ Ball ]",
                          .level = "p" + std::string(60, '*') + "o"}));
  Stepper stopped = stepper_of(game, Stepper::default_max_work, [beats = 0]() mutable {
    if (++beats == 2) throw std::range_error("time");
  });
  EXPECT_THROW(stopped.play(Input::up), std::range_error);
  EXPECT_THROW(stepper_of(game, 1000).play(Input::up), GameError);
}

TEST(Step, TellsWhichRulesFired) {
  const Game game = compile(testing::game_text(
      {.rules = std::string(push) + "[ Player ] -> [ Player ] sfx0\n[ left Player ] -> cancel"}));
  Stepper stepper = stepper_of(game);
  const auto fired_by = [&](Input input) {
    stepper.play(input);
    return std::vector{stepper.has_fired(0), stepper.has_fired(1), stepper.has_fired(2)};
  };
  EXPECT_EQ(fired_by(Input::right), (std::vector{true, false, false}));
  EXPECT_EQ(fired_by(Input::left), (std::vector{false, false, true}));
}

TEST(Step, PlaysABoardOfAnotherFile) {
  const Game game = compile(testing::game_text({.rules = push, .level = ""}));
  const auto objects = [&](std::string_view name) { return game.names[*game.find(name)].objects; };
  Stepper stepper(
      prepare(game, {1, 3, {objects("hero"), objects("crate"), objects("target")}}, Keep::bearing));
  EXPECT_EQ(stepper.play(Input::down), MoveEnd::won);
}

/// Walks at random, and now and then goes back to a state that it has been in.
void expect_same_walk(const Game& game, testing::RandomGames& random) {
  testing::NaivePlayer naive(game, board_of(game, game.levels.front()));
  Stepper stepper = stepper_of(game);
  std::vector<std::pair<std::vector<std::uint64_t>, testing::NaivePlayer>> visited;
  MoveEnd end = stepper.start();
  ASSERT_EQ(end, naive.start());
  for (int move = 0; move < 25; ++move) {
    if (end != MoveEnd::endless) {
      ASSERT_TRUE(stepper.board() == naive.board()) << "move " << move;
    }
    if (end == MoveEnd::settled)
      visited.push_back({{stepper.state().begin(), stepper.state().end()}, naive});
    if (visited.empty()) return;
    if (end != MoveEnd::settled || random.below(6) == 0) {
      const auto& [state, player] = visited[random.below(visited.size())];
      stepper.load(state);
      naive = player;
    }
    const auto input = static_cast<Input>(random.below(5));
    end = stepper.play(input);
    ASSERT_EQ(end, naive.play(input)) << "move " << move;
    // The twin is slow where rules never settle.
    if (stepper.work() > 3000) return;
  }
}

TEST(Step, AgreesWithItsNaiveTwinOnRandomGames) {
  testing::RandomGames random(1);
  for (int index = 0; index < 400 && !HasFailure(); ++index) {
    const std::string text = random.next(index % 10 == 0);
    SCOPED_TRACE(text);
    expect_same_walk(compile(text), random);
  }
}

}  // namespace
}  // namespace fewest::game
