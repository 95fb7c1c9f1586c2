// What the official engine recorded, read in place.
#include <gtest/gtest.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>
#include <string>

#include "fewest/bfs.hpp"
#include "game/prepare.hpp"
#include "game/problem.hpp"
#include "support/files.hpp"

namespace fewest::game {
namespace {

nlohmann::json names_on(const Game& game, const Board& board) {
  std::vector<std::vector<std::vector<std::string>>> rows(board.height);
  for (std::size_t cell = 0; cell < board.cells.size(); ++cell) {
    std::vector<std::string>& names = rows[cell / board.width].emplace_back();
    for (const ObjectId object : board.cells[cell]) names.push_back(game.objects[object].name);
    std::ranges::sort(names);
  }
  return rows;
}

TEST(Recorded, EveryPlayEndsOnItsBoard) {
  const std::string folder = testing::outside_data_path("puzzlescript");
  if (folder.empty()) GTEST_SKIP();
  std::istringstream lines(testing::contents_of(folder + "/plays.jsonl"));
  std::size_t plays = 0;
  for (std::string line; std::getline(lines, line); ++plays) {
    const auto play = nlohmann::json::parse(line);
    SCOPED_TRACE(play["name"].get<std::string>());
    const Game game = compile(testing::contents_of(folder + "/" + play["game"].get<std::string>()));
    const Level& level = game.levels.at(play["level"].get<std::size_t>() - 1);
    Stepper stepper(prepare(game, board_of(game, level), Keep::everything));
    MoveEnd end = stepper.start();
    for (const char letter : play["moves"].get<std::string>()) {
      ASSERT_EQ(end, MoveEnd::settled);
      end = stepper.play(static_cast<Input>(std::string_view("UDLRX").find(letter)));
    }
    EXPECT_EQ(end, play["won"].get<bool>() ? MoveEnd::won : MoveEnd::settled);
    EXPECT_TRUE(names_on(game, stepper.board()) == play["board"]);
  }
  EXPECT_EQ(plays, 379U);
}

TEST(Recorded, PlainSearchFindsEveryKnownOptimum) {
  const std::string folder = testing::outside_data_path("puzzlescript");
  if (folder.empty()) GTEST_SKIP();
  std::istringstream lines(testing::contents_of(folder + "/optima.tsv"));
  const std::string demos = folder + "/demos/";
  std::size_t known = 0;
  std::string name;
  std::getline(lines, name);
  for (std::string level, fewest, stuck;
       std::getline(lines >> std::ws, name, '\t') >> level >> fewest >> stuck;) {
    if (fewest == "?") continue;
    ++known;
    const Game game = compile(testing::contents_of(demos + name));
    const Board board = board_of(game, game.levels.at(std::stoul(level) - 1));
    const auto result = bfs(Problem(prepare(game, board, Keep::rules)));
    EXPECT_EQ(result.solved() ? std::to_string(result.length) : "-1", fewest)
        << name << " " << level;
  }
  EXPECT_GT(known, 0U);
}

}  // namespace
}  // namespace fewest::game
