// A random graph as a Space, with its true distances to compare a search with.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <random>
#include <vector>

#include "search/informed.hpp"

namespace fewest::testing {

class RandomSpace final : public search::Space {
 public:
  static constexpr search::Length dead = 1 << 30;

  struct Arc {
    std::uint32_t to;
    search::Length length;
  };

  /// Vertex 0 is the start, and the last one is the goal. Arcs lead at most `reach` vertices on.
  RandomSpace(std::uint32_t size, std::uint32_t reach, Features features, std::uint64_t seed)
      : arcs(size), rest(size, dead), features_(features) {
    std::mt19937_64 random(seed);
    for (std::uint32_t from = 0; from + 1 < size; ++from) {
      for (std::uint64_t left = from == 0 ? 4 : random() % 6; left > 0; --left) {
        const std::uint64_t to = from - std::min(from, reach / 2) + random() % (reach + reach / 2);
        const auto length = static_cast<search::Length>(1 + random() % 5);
        arcs[from].push_back({static_cast<std::uint32_t>(std::min<std::uint64_t>(to, size - 1)),
                              features.has_macro_moves ? length : 1});
      }
    }
    rest.back() = 0;
    for (std::vector<search::Length> before; before != rest;) {
      before = rest;
      for (std::uint32_t from = size; from-- > 0;) {
        for (const Arc arc : arcs[from])
          rest[from] = std::min(rest[from], arc.length + rest[arc.to]);
      }
    }
  }

  Features features() const override { return features_; }
  search::State start() const override { return {0}; }
  bool is_goal(const search::State& state) const override { return state[0] + 1 == arcs.size(); }

  void successors(const search::State& state, const Emit& emit) const override {
    search::Label label = 0;
    for (const Arc arc : arcs[state[0]]) emit(label++, {arc.to}, arc.length);
  }

  /// It is inconsistent, and knows some of the dead states.
  std::optional<search::Length> lower_bound(const search::State& state) const override {
    if (!features_.has_bound) return 0;
    if (rest[state[0]] != dead) return rest[state[0]] * (state[0] % 4) / 3;
    return state[0] % 2 == 0 ? std::nullopt : std::optional<search::Length>(7);
  }

  std::optional<search::Length> guess(const search::State& state) const override {
    if (!lower_bound(state)) return std::nullopt;
    return static_cast<search::Length>(arcs.size() - state[0]);
  }

  /// A route names the vertex that each of the player's moves is on the way to. It is empty if a
  /// move of the path is no arc.
  std::vector<std::uint32_t> route_of(const search::Path& path) const {
    std::vector<std::uint32_t> route;
    for (const auto& step : path) {
      const Arc arc = arcs[route.empty() ? 0 : route.back()].at(step.move);
      if (arc.to != step.state[0]) return {};
      route.insert(route.end(), arc.length, arc.to);
    }
    return route;
  }

  search::Solution<std::uint32_t> solve(const Options& options = {}) const {
    return search::solve_within<std::uint32_t>(options, [&](auto& incumbent, Budget& budget) {
      const auto route = [this](const search::Path& path) { return route_of(path); };
      search::finish(*search::informed_solver(*this, route, incumbent, budget));
    });
  }

  std::vector<std::vector<Arc>> arcs;
  /// The fewest moves from each vertex to the goal.
  std::vector<search::Length> rest;

 private:
  Features features_;
};

}  // namespace fewest::testing
