#include "jugs/symmetry.hpp"

#include <numeric>
#include <utility>

namespace fewest::jugs {

Symmetry Symmetry::of_goal(const Puzzle& puzzle, const Goal& goal) {
  return {puzzle, goal.kind == Goal::Kind::exactly ? goal.pattern : Pattern(puzzle.size())};
}

Symmetry Symmetry::of_start(const Puzzle& puzzle) {
  return {puzzle, Pattern(puzzle.start.begin(), puzzle.start.end())};
}

Symmetry::Symmetry(const Puzzle& puzzle, const Pattern& pattern) : jugs_(puzzle.size()) {
  earlier_twin_.fill(none);
  for (std::size_t jug = 0; jug < jugs_; ++jug) {
    std::uint64_t places = 1;
    for (std::size_t twin = 0; twin < jug; ++twin) {
      if (puzzle.capacities[twin] != puzzle.capacities[jug] || pattern[twin] != pattern[jug])
        continue;
      earlier_twin_[jug] = twin;
      twinned_ |= 1U << twin | 1U << jug;
      ++places;
    }
    order_ *= places;
  }
}

void Symmetry::sort_twins(Holding& held, auto&& also_swap) const {
  for (std::size_t first = 1; first < jugs_; ++first) {
    for (std::size_t jug = first; earlier_twin_[jug] != none; jug = earlier_twin_[jug]) {
      if (held[earlier_twin_[jug]] <= held[jug]) break;
      std::swap(held[earlier_twin_[jug]], held[jug]);
      also_swap(earlier_twin_[jug], jug);
    }
  }
}

void Symmetry::make_canonical(Holding& held) const {
  sort_twins(held, [](std::size_t, std::size_t) {});
}

std::uint64_t Symmetry::orbit_size(const Holding& held) const {
  std::array<std::uint64_t, max_jugs> equals{};
  std::uint64_t idle_trades = 1;
  for (std::size_t jug = 0; jug < jugs_; ++jug) {
    equals[jug] = 1 + (mirrors(held, jug, none) ? equals[earlier_twin_[jug]] : 0);
    idle_trades *= equals[jug];
  }
  return order_ / idle_trades;
}

void Symmetry::restore(const Puzzle& puzzle, Route& route) const {
  Holding held = holding_of(puzzle.start);
  std::array<std::size_t, max_jugs> real_jugs{};
  std::iota(real_jugs.begin(), real_jugs.end(), std::size_t{0});
  for (Leg& leg : route) {
    sort_twins(held, [&](std::size_t jug, std::size_t twin) {
      std::swap(real_jugs[jug], real_jugs[twin]);
    });
    make_move(puzzle.capacities, held, leg.move);
    leg.move = leg.move.renumbered(real_jugs);
  }
}

}  // namespace fewest::jugs
