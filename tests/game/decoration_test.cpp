#include <gtest/gtest.h>

#include <string>

#include "base/strings.hpp"
#include "fewest/bfs.hpp"
#include "game/games.hpp"
#include "game/prepare.hpp"
#include "game/problem.hpp"
#include "game/solve.hpp"

namespace fewest::game {
namespace {

using testing::first_rule_line;

constexpr const char* real_time = "realtime_interval 0.2";

/// The fewest moves, or which of the `rules` is blamed, from 1. Two pushes win the plain level.
std::string verdict_on(const std::string& rules, const std::string& prelude = "",
                       Keep keep = Keep::bearing) {
  const Game game = compile(
      testing::game_text({.prelude = prelude,
                          .rules = rules + "\n[ > Player | Crate ] -> [ > Player | > Crate ]",
                          .level = "#p*.o\n#d.b."}));
  try {
    const auto result = bfs(Problem(prepare(game, board_of(game, game.levels.front()), keep)));
    return result.solved() ? format("{} moves", result.length) : "unsolvable";
  } catch (const GameError& error) {
    return format("rule {}", error.line() - first_rule_line + 1);
  } catch (const DecorationBears&) {
    return "needs every rule";
  }
}

TEST(Decoration, ChanceThatOnlyDecoratesIsNoObstacle) {
  for (const Keep keep : {Keep::rules, Keep::bearing}) {
    for (const char* rule :
         {"[ Dust ] -> [ randomdir Dust ]", "random [ Wall no Litter ] -> [ Wall Spark ]",
          "[ moving Player ] -> [ moving Player random Litter ]",
          "random [ Dust ] -> [ Spark ] again", "random [ Hero ] -> [ Twin ]",
          "late [ Hero ] -> [ random Player ]", "random [ Mark ] -> win"}) {
      EXPECT_EQ(verdict_on(rule, "", keep), "2 moves") << rule;
    }
  }
}

TEST(Decoration, ChanceThatCanBearIsRefusedAtItsRule) {
  EXPECT_EQ(verdict_on("[ stationary Crate ] -> [ randomdir Crate ]"), "rule 1");
  // The ball can get in the way.
  EXPECT_EQ(verdict_on("[ Dust ] -> [ Spark ]\n[ stationary Ball ] -> [ randomdir Ball ]"),
            "rule 2");
  EXPECT_EQ(verdict_on("[ > Player | Dust ] -> cancel\n[ Dust ] -> [ randomdir Dust ]"), "rule 2");
  EXPECT_EQ(verdict_on("late [ Dust ] -> [ randomdir Dust ]\nlate [ Dust Player ] -> win"),
            "rule 1");
  // The crate slides in each turn that the sparkle asks for.
  EXPECT_EQ(
      verdict_on("random [ Dust ] -> [ Spark ] again\n[ stationary Crate ] -> [ right Crate ]"),
      "rule 1");
}

TEST(Decoration, RealTimeThatOnlyDecoratesIsNoObstacle) {
  EXPECT_EQ(verdict_on("[ Dust ] -> [ Spark ] again\n[ Spark ] -> [ right Dust ]", real_time),
            "2 moves");
  EXPECT_EQ(verdict_on("late [ Crate | Ball ] -> [ Crate | ]", "realtime_interval 1", Keep::rules),
            "2 moves");
  EXPECT_EQ(verdict_on("[ stationary Crate ] -> [ right Crate ]", "realtime_interval 0"),
            "2 moves");
}

TEST(Decoration, ATickThatChangesWhatBearsIsRefusedAtItsRule) {
  EXPECT_EQ(verdict_on("[ Dust ] -> [ Spark ]\n[ stationary Crate ] -> [ right Crate ]", real_time),
            "rule 2");
  EXPECT_EQ(verdict_on("down [ stationary Crate | Ball ] -> [ | Ball ]", real_time), "rule 1");
}

TEST(Decoration, OneThatKeepsAnAgainGoingSendsTheSearchBackToEveryRule) {
  const std::string rules =
      "[ action Player ] -> [ action Player Spark ] again\nright [ stationary Player | Crate ] -> "
      "[ Player | > Crate ]";
  EXPECT_EQ(verdict_on(rules), "needs every rule");
  EXPECT_EQ(verdict_on(rules, "", Keep::rules), "2 moves");
}

TEST(Decoration, ChanceThatDecidesWhetherALevelIsWonAtItsStartIsRefused) {
  const Game game =
      compile(testing::game_text({.prelude = "run_rules_on_level_start",
                                  .rules = "right [ Crate no Target | Target ] -> [ | Crate Target "
                                           "] again\n[ Dust ] -> [ randomdir Dust ]",
                                  .level = "p*od"}));
  EXPECT_THROW(prepare(game, board_of(game, game.levels.front()), Keep::rules), GameError);
}

TEST(Decoration, ThatNeverSettlesBesideChanceOrRealTimeIsRefusedAtItsAgain) {
  const std::string blinking =
      "late [ Player Mark ] -> again\n[ Dust ] -> [ action Spark ]\n[ stationary Spark ] -> [ Dust "
      "]\n";
  for (const bool has_clock : {false, true}) {
    const Game game = compile(
        testing::game_text({.prelude = has_clock ? real_time : "",
                            .rules = blinking + (has_clock ? "" : "random [ Wall ] -> [ Ball ]"),
                            .wins = "some Player on Target",
                            .level = "pmo\n#d#"}));
    try {
      solve(game, board_of(game, game.levels.front()));
      ADD_FAILURE() << "it was answered";
    } catch (const GameError& error) {
      EXPECT_EQ(error.line(), first_rule_line);
    }
  }
}

/// Whether the replay of one move that goes nowhere is refused.
bool refuses_replay(const testing::GameParts& parts) {
  const Game game = compile(testing::game_text(parts));
  const Board board = board_of(game, game.levels.front());
  const Route route{Input::up};
  const Play play = replay(game, board, route);
  try {
    refuse_chance(game, board, route, play);
    return false;
  } catch (const GameError&) {
    return true;
  }
}

TEST(Decoration, AReplayThatChanceCouldHaveChangedIsRefused) {
  // In one of these two, the draw leaves the board as it is.
  EXPECT_TRUE(refuses_replay(
      {.rules = "late [ Ball ] -> [ random Thing ]", .wins = "some Crate", .level = "pb"}));
  EXPECT_TRUE(refuses_replay(
      {.rules = "late [ Crate ] -> [ random Thing ]", .wins = "some Ball", .level = "p*"}));
  // Chance decides how many turns the crate slides for.
  EXPECT_TRUE(refuses_replay({.rules = "random [ Dust ] -> [ ] again\n+ [ Dust ] -> [ Spark ]\n[ "
                                       "stationary Crate ] -> [ right Crate ]",
                              .level = "p*.od"}));
}

TEST(Decoration, AReplayThatChanceCouldNotHaveChangedStands) {
  EXPECT_FALSE(refuses_replay(
      {.rules = "late [ Player Target ] -> [ random Thing Target ]", .level = "p.o"}));
  EXPECT_FALSE(refuses_replay(
      {.prelude = real_time,
       .rules = "[ Dust ] -> [ randomdir Dust ]\n[ stationary Crate ] -> [ right Crate ]",
       .level = "p*.od"}));
}

TEST(Decoration, TakesNoRoomInAState) {
  const Game game = compile(testing::game_text(
      {.rules = "[ > Player | Crate ] -> [ > Player | > Crate ]\n[ left Player ] -> [ left Twin "
                "Dust ]\n[ right Player ] -> [ right Hero Spark ]",
       .level = "p.......\n.*......\n........\n........\n........\n.......o"}));
  const Board board = board_of(game, game.levels.front());
  EXPECT_EQ(prepare(game, board, Keep::rules)->state_words, 2U);
  EXPECT_EQ(prepare(game, board, Keep::bearing)->packing.fields.size(), 2U);
}

}  // namespace
}  // namespace fewest::game
