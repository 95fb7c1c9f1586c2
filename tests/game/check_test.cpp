// `solve`, the count and `check`, against a list of all the states of seeded random games.
#include "game/check.hpp"

#include <gtest/gtest.h>

#include <map>
#include <optional>
#include <set>

#include "game/games.hpp"
#include "game/prepare.hpp"

namespace fewest::game {
namespace {

constexpr std::size_t no_way = SIZE_MAX;

/// Every state and move under all the rules, in the order of a breadth-first search.
struct AllStates {
  struct Arc {
    std::size_t from, to;
    std::set<std::size_t> fired;
  };

  std::vector<std::vector<std::uint64_t>> states;
  std::vector<Arc> arcs;
  std::set<std::size_t> fired_at_start;

  /// Nothing if there are many, or if rules that loop make them slow to list.
  static std::optional<AllStates> of(const Game& game, const Board& board) {
    Stepper stepper(prepare(game, board, Keep::everything));
    AllStates all;
    std::map<std::vector<std::uint64_t>, std::size_t> numbers;
    const auto number = [&] {
      const std::vector state(stepper.state().begin(), stepper.state().end());
      if (numbers.emplace(state, numbers.size()).second) all.states.push_back(state);
      return numbers.at(state);
    };
    const auto fired = [&] {
      std::set<std::size_t> rules;
      for (std::size_t rule = 0; rule < game.rules.size(); ++rule) {
        if (stepper.has_fired(rule)) rules.insert(rule);
      }
      return rules;
    };
    if (stepper.start() == MoveEnd::endless) return std::nullopt;
    number();
    all.fired_at_start = fired();
    for (std::size_t from = 0; from < all.states.size(); ++from) {
      if (from > 300 || stepper.work() > 300'000) return std::nullopt;
      for (const Input input : stepper.program().inputs) {
        if (Stepper::is_won(all.states[from])) break;
        stepper.load(all.states[from]);
        if (stepper.play(input) != MoveEnd::endless) all.arcs.push_back({from, number(), fired()});
      }
    }
    return all;
  }

  std::vector<std::size_t> distances(std::size_t avoided = no_way) const {
    std::vector<std::size_t> to(states.size(), no_way);
    to[0] = 0;
    for (bool has_changed = true; std::exchange(has_changed, false);) {
      for (const Arc& arc : arcs) {
        if (to[arc.from] == no_way || arc.fired.contains(avoided) || to[arc.from] + 1 >= to[arc.to])
          continue;
        to[arc.to] = to[arc.from] + 1;
        has_changed = true;
      }
    }
    return to;
  }

  std::size_t nearest(const auto& is_wanted, std::size_t avoided = no_way) const {
    const std::vector<std::size_t> to = distances(avoided);
    std::size_t least = no_way;
    for (std::size_t state = 0; state < states.size(); ++state) {
      if (is_wanted(state)) least = std::min(least, to[state]);
    }
    return least;
  }

  std::size_t shortest_win(std::size_t avoided = no_way) const {
    return nearest([&](std::size_t state) { return Stepper::is_won(states[state]); }, avoided);
  }

  std::size_t shortest_loss() const {
    std::vector<bool> is_live;
    is_live.reserve(states.size());
    for (const auto& state : states) is_live.push_back(Stepper::is_won(state));
    for (bool has_changed = true; std::exchange(has_changed, false);) {
      for (const Arc& arc : arcs) {
        if (is_live[arc.to] && !is_live[arc.from]) is_live[arc.from] = has_changed = true;
      }
    }
    return nearest([&](std::size_t state) { return !is_live[state]; });
  }

  std::uint64_t shortest_wins() const {
    const std::vector<std::size_t> to = distances();
    std::vector<std::uint64_t> ways(states.size());
    ways[0] = 1;
    for (const Arc& arc : arcs) ways[arc.to] += to[arc.to] == to[arc.from] + 1 ? ways[arc.from] : 0;
    const std::size_t length = shortest_win();
    std::uint64_t wins = 0;
    for (std::size_t state = 0; state < states.size(); ++state)
      wins += Stepper::is_won(states[state]) && to[state] == length ? ways[state] : 0;
    return wins;
  }

  /// By rule, the length of the shortest win without it.
  std::map<std::size_t, std::size_t> bypasses() const {
    std::set<std::size_t> can_fire;
    for (const Arc& arc : arcs) can_fire.insert(arc.fired.begin(), arc.fired.end());
    std::map<std::size_t, std::size_t> lengths;
    for (const std::size_t rule : can_fire) {
      const std::size_t length = shortest_win(rule);
      if (length != no_way && !fired_at_start.contains(rule)) lengths[rule] = length;
    }
    return lengths;
  }
};

TEST(GameCheck, AgreesWithAllStatesOfRandomGames) {
  testing::RandomGames games(27);
  std::size_t soft_locks = 0;
  std::size_t longer_bypasses = 0;
  for (int round = 0; round < 400; ++round) {
    const std::string text = games.next(round % 8 == 0);
    SCOPED_TRACE(text);
    const Game game = compile(text);
    const Board board = board_of(game, game.levels.front());
    const std::optional<AllStates> all = AllStates::of(game, board);
    if (!all) continue;
    const Check check = check_level(game, board);
    ASSERT_TRUE(check.unknown.empty() && check.left_out.empty());
    ASSERT_EQ(check.win.outcome == Outcome::solved ? check.win.length : no_way,
              all->shortest_win());
    ASSERT_EQ(check.verdict(), all->shortest_win() == no_way ? Verdict::fault : Verdict::fine);
    if (check.win.outcome != Outcome::solved) continue;
    EXPECT_EQ(count_routes(game, board).count, std::to_string(all->shortest_wins()));
    EXPECT_EQ(check.soft_lock() ? check.soft_lock()->route.size() : no_way, all->shortest_loss());
    soft_locks += check.soft_lock() != nullptr ? 1 : 0;
    std::map<std::size_t, std::size_t> bypasses;
    for (const Finding& finding : check.findings) {
      if (!finding.rule) continue;
      bypasses[*finding.rule] = finding.route.size();
      longer_bypasses += finding.route.size() > check.win.length ? 1 : 0;
      const Play play = replay(game, board, finding.route);
      EXPECT_TRUE(play.end == MoveEnd::won && !play.fired[*finding.rule]);
    }
    EXPECT_EQ(bypasses, all->bypasses());
  }
  EXPECT_GT(soft_locks, 10U);
  EXPECT_GT(longer_bypasses, 0U);
}

TEST(GameCheck, NoBypassFiresItsRuleInRandomGamesWithChance) {
  testing::RandomGames games(29);
  std::size_t bypasses = 0;
  for (int round = 0; round < 200; ++round) {
    const std::string text = games.next_with_chance();
    SCOPED_TRACE(text);
    try {
      const Game game = compile(text);
      const Board board = board_of(game, game.levels.front());
      if (!AllStates::of(game, board)) continue;
      for (const Finding& finding : check_level(game, board).findings) {
        if (!finding.rule) continue;
        ++bypasses;
        EXPECT_FALSE(replay(game, board, finding.route).fired[*finding.rule]);
      }
    } catch (const GameError&) {
      continue;
    }
  }
  EXPECT_GT(bypasses, 5U);
}

TEST(GameCheck, ARuleWhoseDecorationAloneShowsInAWinIsNotDecided) {
  const Game game = compile(testing::game_text(
      {.rules = "[ > Player | no Wall ] -> [ > Player | no Ball Dust ]\nrandom [ Mark ] -> [ ]",
       .wins = "some Player on Target",
       .level = "mbpo"}));
  const Check check = check_level(game, board_of(game, game.levels.front()));
  EXPECT_TRUE(check.findings.empty());
  EXPECT_EQ(check.left_out.at(search::Question::rules), search::Omission::rules);
}

TEST(GameCheck, TheRestOfAShortestWinIsShortestAndATrapHasNone) {
  testing::RandomGames games(28);
  std::size_t traps = 0;
  for (int round = 0; round < 150; ++round) {
    const std::string text = games.next(round % 8 == 0);
    SCOPED_TRACE(text);
    const Game game = compile(text);
    const Board board = board_of(game, game.levels.front());
    if (!AllStates::of(game, board)) continue;
    const Check check = check_level(game, board);
    Route played;
    for (const Input input : check.win.route) {
      played.push_back(input);
      const auto rest = solve_after(game, board, played);
      EXPECT_EQ(rest.outcome, Outcome::solved);
      EXPECT_EQ(rest.route.size(), check.win.length - played.size());
      const Play& win = check.win.play;
      EXPECT_EQ(win.board_at(win.moments.at(played.size())), replay(game, board, played).board);
    }
    if (check.soft_lock() == nullptr) continue;
    ++traps;
    played = check.soft_lock()->route;
    EXPECT_EQ(solve_after(game, board, played).outcome, Outcome::unsolvable);
    played.pop_back();
    EXPECT_EQ(solve_after(game, board, played).outcome, Outcome::solved);
  }
  EXPECT_GT(traps, 2U);
}

}  // namespace
}  // namespace fewest::game
