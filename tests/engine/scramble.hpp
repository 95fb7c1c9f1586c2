// A problem with wide layers and no table behind it, for the tests that need many states.
#pragma once

#include <cstdint>
#include <vector>

#include "fewest/result.hpp"

namespace fewest::test {

/// Walks the numbers below an odd `size`. Every move can be undone, and many ways meet.
struct Scramble {
  using State = std::uint32_t;
  using Move = int;

  State size;
  /// By default there is none.
  State goal = UINT32_MAX;

  static State start() { return 0; }
  bool is_goal(State state) const { return state == goal; }
  void goals(auto&& emit) const { emit(goal); }
  static unsigned heuristic(State /*state*/) { return 0; }

  State after(State state, Move move) const {
    return (move == 2 ? state + size / 7 : 2 * state + 5 * static_cast<State>(move)) % size;
  }

  void successors(State state, auto&& emit) const {
    for (Move move = 0; move < 3; ++move) emit(move, after(state, move));
  }

  void predecessors(State state, auto&& emit) const {
    const auto halve = [&](State twice) { return (twice % 2 == 0 ? twice : twice + size) / 2; };
    emit(0, halve(state));
    emit(1, halve((state + size - 5) % size));
    emit(2, (state + size - size / 7) % size);
  }

  bool replays(const Result<State, Move>& found) const {
    State at = start();
    for (const auto& step : found.path) {
      at = after(at, step.move);
      if (at != step.state) return false;
    }
    return at == goal && found.path.size() == found.length;
  }
};

struct RankedScramble : Scramble {
  State rank_count() const { return size; }
  static State rank(State state) { return state; }
};

struct EnumerableScramble : RankedScramble {
  static State unrank(std::uint64_t rank) { return static_cast<State>(rank); }
};

/// A hash of its own gives it the table that large states get.
struct HashedScramble : Scramble {
  static State hash(State state) { return state; }
};

/// The same walk, in states whose own == ignores a count of steps.
struct CountedScramble {
  struct State {
    std::uint32_t steps, high, low;

    bool operator==(const State& other) const { return high == other.high && low == other.low; }
  };

  Scramble plain;

  static State start() { return {}; }
  void successors(State state, auto&& emit) const {
    plain.successors(state.high * 256 + state.low, [&](int /*move*/, std::uint32_t next) {
      emit({state.steps + 1, next / 256, next % 256});
    });
  }
};

/// The textbook search.
struct PlainSearch {
  explicit PlainSearch(const Scramble& problem)
      : depth(problem.size, unlimited), parent(problem.size) {
    depth[0] = 0;
    for (std::size_t next = 0; next < order.size(); ++next) {
      const std::uint32_t from = order[next];
      if (depth[from] == layers.size()) layers.push_back(0);
      ++layers.back();
      problem.successors(from, [&](int /*move*/, std::uint32_t to) {
        if (depth[to] != unlimited) return;
        depth[to] = depth[from] + 1;
        parent[to] = from;
        order.push_back(to);
      });
    }
  }

  std::vector<std::uint32_t> order{0};
  std::vector<std::uint64_t> depth;
  std::vector<std::uint32_t> parent;
  std::vector<std::uint64_t> layers;
};

}  // namespace fewest::test
