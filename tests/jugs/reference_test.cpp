#include "jugs/reference.hpp"

#include <optional>
#include <set>
#include <utility>

#include "fewest/explore.hpp"

namespace fewest::jugs {

Reference::Reference(Puzzle puzzle, Minimize minimize) : puzzle_(std::move(puzzle)) {
  best_[puzzle_.start] = {{0, 0}, 1};
  std::set<std::pair<Cost, Amounts>> queue{{{0, 0}, puzzle_.start}};
  for (; !queue.empty(); queue.erase(queue.begin())) {
    const Amounts& held = queue.begin()->second;
    const Best& here = best_[held];
    if (here.cost != queue.begin()->first) continue;
    for_each_move(puzzle_, held, [&](Move move, Amount flow) {
      Amounts next = held;
      make_move(puzzle_.capacities, next, move);
      const Amount water = minimize == Minimize::water && move.is_pour() ? flow : 0;
      const Cost cost{here.cost.first + water, here.cost.second + 1};
      const auto [there, is_new] = best_.try_emplace(next);
      if (is_new || cost < there->second.cost) {
        there->second = {cost, 0};
        queue.emplace(cost, next);
      }
      if (cost == there->second.cost) there->second.routes += here.routes;
    });
  }
}

testing::AssertionResult Reference::agrees(const Question& question,
                                           const Solution& solution) const {
  std::optional<Best> best;
  for (const auto& [held, there] : best_) {
    if (!question.goal.is_met(held)) continue;
    if (!best || there.cost < best->cost) best = {there.cost, 0};
    if (there.cost == best->cost) best->routes += there.routes;
  }
  const auto failure = [&] {
    return testing::AssertionFailure() << describe(puzzle_, question.goal);
  };
  if (solution.outcome != (best ? Outcome::solved : Outcome::unsolvable)) {
    return failure() << " has the wrong outcome";
  }
  if (!best) return testing::AssertionSuccess();
  if (Cost(solution.water, solution.length) != best->cost) {
    return failure() << " takes " << best->cost.second << " moves, not " << solution.length
                     << ", and " << to_decimal(best->cost.first) << " of water, not "
                     << to_decimal(solution.water);
  }
  if (question.count && solution.count != best->routes.to_string()) {
    return failure() << " has " << best->routes.to_string() << " routes, not " << solution.count;
  }
  return replays(puzzle_, question, solution);
}

std::vector<std::uint64_t> Reference::layers() const {
  std::vector<std::uint64_t> layers;
  for (const auto& [held, there] : best_) {
    if (there.cost.second >= layers.size()) layers.resize(there.cost.second + 1);
    ++layers[there.cost.second];
  }
  return layers;
}

testing::AssertionResult replays(const Puzzle& puzzle, const Question& question,
                                 const Solution& solution) {
  Water water = 0;
  bool every_move_flows = true;
  Playback play(puzzle, solution.route);
  while (play.next()) {
    every_move_flows &= play.flow() > 0 && (puzzle.tap || play.move().is_pour());
    const bool counts = question.minimize == Minimize::water && play.move().is_pour();
    if (counts) water = water + play.flow();
  }
  if (every_move_flows && play.moves_made() == solution.length && water == solution.water &&
      question.goal.is_met(play.held())) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << describe(puzzle, question.goal) << " has a wrong route";
}

Puzzle random_puzzle(std::mt19937_64& random, std::size_t jugs, Amount least, Amount most) {
  Amounts capacities(jugs);
  for (Amount& capacity : capacities) capacity = least + random() % (most - least + 1);
  Puzzle puzzle(capacities);
  if (random() % 3 != 0) return puzzle;
  for (std::size_t jug = 0; jug < jugs; ++jug) puzzle.start[jug] = random() % (capacities[jug] + 1);
  return puzzle;
}

Goal random_goal(std::mt19937_64& random, const Puzzle& puzzle) {
  Amounts held;
  for (const Amount capacity : puzzle.capacities) held.push_back(random() % (capacity + 1));
  const std::size_t chosen = random() % puzzle.size();
  if (random() % 4 == 0) return Goal::any(held[chosen] + random() % 2);
  if (random() % 4 == 0) return Goal::total(sum_of(held) + random() % 2);
  if (random() % 8 != 0) held[chosen] = random() % 2 * puzzle.capacities[chosen];
  WantedAmounts amounts(held.begin(), held.end());
  for (auto& wanted : amounts) {
    if (random() % 5 == 0) wanted.reset();
  }
  return Goal::exactly(amounts);
}

std::string describe(const Puzzle& puzzle, const Goal& goal) {
  std::string words = testing::PrintToString(puzzle.capacities) + " from " +
                      testing::PrintToString(puzzle.start) + (puzzle.tap ? "" : " without a tap");
  words += goal.kind == Goal::Kind::total ? " to a total of" : " to";
  if (goal.kind != Goal::Kind::exactly) return words + ' ' + std::to_string(goal.amount);
  for (const auto& wanted : goal.amounts) words += wanted ? ' ' + std::to_string(*wanted) : " _";
  return words;
}

namespace {

TEST(Reference, HasTheLayersOfTheRulesOnTheEngine) {
  const Puzzle puzzle({3, 5});
  const std::vector<std::uint64_t> layers{1, 2, 3, 2, 2, 2, 2, 2};
  EXPECT_EQ(Reference(puzzle).layers(), layers);
  EXPECT_EQ(fewest::explore(Rules{puzzle, Goal{}}).layers, layers);
}

TEST(Reference, RefusesAWrongAnswer) {
  const Reference reference(Puzzle({3, 5}));
  const Question question{Goal::any(2), Minimize::moves, true};
  Solution solution{Outcome::solved, Stop::none, 2, 0, "1", {{Move::fill(1)}, {Move::pour(1, 0)}}};
  EXPECT_TRUE(reference.agrees(question, solution));
  solution.count = "2";
  EXPECT_FALSE(reference.agrees(question, solution));
  solution.route[0].move = Move::fill(0);
  EXPECT_FALSE(reference.agrees({question.goal}, solution));
  EXPECT_FALSE(reference.agrees(question, Solution{}));
}

}  // namespace
}  // namespace fewest::jugs
