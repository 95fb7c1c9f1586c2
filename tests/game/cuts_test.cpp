// Every cut, against the whole graph of a random small game.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

#include "base/limits.hpp"
#include "game/games.hpp"
#include "game/prepare.hpp"
#include "game/space.hpp"

namespace fewest::game {
namespace {

using search::Length;
using search::State;

constexpr Length never = 1'000'000;
constexpr std::size_t max_states = 300;

struct Graph {
  struct Edge {
    std::size_t to = 0;
    search::Label label = 0;
    Length length = 0;
  };

  std::vector<State> states;
  std::vector<std::vector<Edge>> edges;
  /// The fewest moves to a win.
  std::vector<Length> distances;

  search::Path shortest_path() const {
    search::Path path;
    for (std::size_t at = 0; distances[at] != 0;) {
      const Edge edge = *std::ranges::find_if(
          edges[at], [&](Edge one) { return distances[one.to] + one.length == distances[at]; });
      path.push_back({edge.label, states[edge.to]});
      at = edge.to;
    }
    return path;
  }
};

/// Nothing if it is too large.
std::optional<Graph> graph_of(const LevelSpace& space) {
  Graph graph{{space.start()}, {}, {}};
  std::map<State, std::size_t> numbers{{space.start(), 0}};
  while (graph.edges.size() < graph.states.size()) {
    if (graph.states.size() > max_states) return std::nullopt;
    const State state = graph.states[graph.edges.size()];
    graph.distances.push_back(space.is_goal(state) ? 0 : never);
    std::vector<Graph::Edge>& edges = graph.edges.emplace_back();
    space.successors(state, [&](search::Label label, const State& next, Length length) {
      const auto [entry, is_new] = numbers.emplace(next, numbers.size());
      if (is_new) graph.states.push_back(next);
      edges.push_back({entry->second, label, length});
    });
  }
  for (std::vector<Length> known; std::exchange(known, graph.distances) != graph.distances;) {
    for (std::size_t at = graph.states.size(); at-- > 0;) {
      for (const Graph::Edge edge : graph.edges[at])
        graph.distances[at] = std::min(graph.distances[at], graph.distances[edge.to] + edge.length);
    }
  }
  return graph;
}

/// By all the rules. Nothing too where they never settle: that is slow, and the step's tests cover
/// it.
std::optional<Graph> whole_graph_of(const Game& game) {
  const Heartbeat heartbeat = [beats = 0]() mutable {
    if (++beats > 30) throw LimitReached{Stop::time};
  };
  try {
    const auto program = prepare(game, board_of(game, game.levels.front()), Keep::everything);
    return graph_of(LevelSpace(program, LevelSpace::Moves::all, heartbeat));
  } catch (const LimitReached&) {
    return std::nullopt;
  }
}

/// How often each cut was put to the test.
struct Tally {
  int games = 0;
  int smaller = 0;
  int bounded = 0;
  int dead = 0;
  int walked = 0;
};

/// A win before the last move is not the route's.
MoveEnd end_of(const std::shared_ptr<const Program>& program, const std::vector<Input>& route) {
  Stepper stepper(program);
  MoveEnd end = stepper.start();
  for (const Input input : route) {
    if (end != MoveEnd::settled) return end == MoveEnd::endless ? end : MoveEnd::settled;
    end = stepper.play(input);
  }
  return end;
}

void expect_sound_bounds(const std::shared_ptr<const Program>& program, const Graph& graph,
                         Tally& tally) {
  const Estimator estimator(program, {});
  Stepper stepper(program);
  for (std::size_t at = 0; at < graph.states.size(); ++at) {
    stepper.load(graph.states[at]);
    ASSERT_FALSE(estimator.is_dead(stepper) && graph.distances[at] != never);
    if (graph.distances[at] == 0) continue;
    const std::optional<Length> bound = estimator.lower_bound(stepper);
    ASSERT_LE(bound.value_or(never), graph.distances[at]);
    tally.dead += estimator.is_dead(stepper) ? 1 : 0;
    tally.bounded += bound > 1U && graph.distances[at] != never ? 1 : 0;
  }
}

void expect_sound_cuts(const Game& game, Keep keep, const Graph& whole, Tally& tally) {
  const Board board = board_of(game, game.levels.front());
  const auto program = prepare(game, board, keep);
  const LevelSpace plain(program, LevelSpace::Moves::all);
  const LevelSpace walking(program, LevelSpace::Moves::walks);
  const std::optional<Graph> explored = graph_of(plain);
  if (!explored) return;
  const Graph& graph = *explored;
  const Graph walks = graph_of(walking).value();
  tally.smaller += graph.states.size() < whole.states.size() ? 1 : 0;
  tally.walked += walking.features().has_macro_moves ? 1 : 0;

  expect_sound_bounds(program, graph, tally);
  for (std::size_t at = 0; at < walks.states.size(); ++at) {
    const auto same = std::ranges::find(graph.states, walks.states[at]);
    ASSERT_NE(same, graph.states.end());
    ASSERT_EQ(walks.distances[at], graph.distances[same - graph.states.begin()]);
  }
  ASSERT_LE(walks.distances[0], whole.distances[0]);
  if (walks.distances[0] == never) return;
  const std::vector<Input> route = walking.route_of(walks.shortest_path());
  ASSERT_EQ(route.size(), walks.distances[0]);
  ASSERT_EQ(end_of(program, route), MoveEnd::won);
  // Only decoration that never settles can stand in the way of the same win by all the rules.
  const MoveEnd end = end_of(prepare(game, board, Keep::everything), route);
  ASSERT_TRUE(end == MoveEnd::won || (end == MoveEnd::endless && keep == Keep::bearing));
}

TEST(Cuts, KeepTheFewestMovesOfRandomGames) {
  testing::RandomGames random(2);
  Tally tally;
  for (int index = 0; index < 500 && !HasFailure(); ++index) {
    const std::string text = random.next();
    SCOPED_TRACE(text);
    const Game game = compile(text);
    const std::optional<Graph> whole = whole_graph_of(game);
    if (!whole) continue;
    ++tally.games;
    expect_sound_cuts(game, Keep::rules, *whole, tally);
    try {
      expect_sound_cuts(game, Keep::bearing, *whole, tally);
    } catch (const DecorationBears&) {
      continue;
    }
  }
  EXPECT_GT(std::min({tally.games, tally.smaller, tally.bounded, tally.dead, tally.walked}), 20);
}

TEST(Cuts, ChanceThatIsDroppedChangesNoAnswer) {
  testing::RandomGames random(3);
  int wins = 0;
  for (int index = 0; index < 300 && !HasFailure(); ++index) {
    const std::string text = random.next_with_chance();
    SCOPED_TRACE(text);
    try {
      const Game game = compile(text);
      const std::optional<Graph> drawn = whole_graph_of(game);
      if (!drawn) continue;
      const auto program = prepare(game, board_of(game, game.levels.front()), Keep::bearing);
      const std::optional<Graph> reduced = graph_of(LevelSpace(program, LevelSpace::Moves::all));
      // With `again`, decoration may keep a move from settling.
      if (!reduced || (program->task.commands() & command::again) != 0) continue;
      EXPECT_EQ(reduced->distances[0], drawn->distances[0]);
      wins += program->task.dropped_chance && drawn->distances[0] != never ? 1 : 0;
    } catch (const GameError&) {
      continue;
    } catch (const DecorationBears&) {
      continue;
    }
  }
  EXPECT_GT(wins, 10);
}

}  // namespace
}  // namespace fewest::game
