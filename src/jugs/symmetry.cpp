#include "jugs/symmetry.hpp"

#include <bit>
#include <numeric>
#include <utility>

namespace fewest::jugs {

Symmetry Symmetry::trivial(const Puzzle& puzzle) {
  WantedAmounts distinct(puzzle.size());
  std::iota(distinct.begin(), distinct.end(), Amount{0});
  return {puzzle, distinct};
}

Symmetry Symmetry::of_goal(const Puzzle& puzzle, const Goal& goal) {
  return {puzzle, goal.kind == Goal::Kind::exactly ? goal.amounts : WantedAmounts(puzzle.size())};
}

Symmetry Symmetry::of_start(const Puzzle& puzzle) {
  return {puzzle, WantedAmounts(puzzle.start.begin(), puzzle.start.end())};
}

Symmetry Symmetry::for_question(const Puzzle& puzzle, const Question& question) {
  const Symmetry goal = of_goal(puzzle, question.goal);
  const Symmetry start = of_start(puzzle);
  return question.count || goal.order() >= start.order() ? goal : start;
}

Symmetry::Symmetry(const Puzzle& puzzle, const WantedAmounts& amounts) : jugs_(puzzle.size()) {
  earlier_twin_.fill(none);
  for (std::size_t jug = 0; jug < jugs_; ++jug) {
    family_[jug] = 1U << jug;
    for (std::size_t twin = 0; twin < jug; ++twin) {
      if (puzzle.capacities[twin] != puzzle.capacities[jug]) continue;
      if (amounts[twin] != amounts[jug]) continue;
      earlier_twin_[jug] = twin;
      family_[jug] |= 1U << twin;
      family_[twin] |= 1U << jug;
    }
    order_ *= std::popcount(family_[jug]);
  }
}

bool Symmetry::can_meet(const Goal& goal, const Holding& held) const {
  if (order_ == 1 || goal.kind != Goal::Kind::exactly) return goal.is_met({held.data(), jugs_});
  return places_for(goal.amounts, held).has_value();
}

std::optional<Symmetry::Numbers> Symmetry::places_for(const WantedAmounts& amounts,
                                                      const Holding& held) const {
  Numbers places{};
  std::uint32_t placed = 0;
  // The places that ask for an amount choose first.
  for (const bool is_given : {true, false}) {
    for (std::size_t place = 0; place < jugs_; ++place) {
      if (amounts[place].has_value() != is_given) continue;
      std::uint32_t free = family_[place] & ~placed;
      while (is_given && free != 0 && held[std::countr_zero(free)] != *amounts[place])
        free &= free - 1;
      if (free == 0) return std::nullopt;
      places[std::countr_zero(free)] = place;
      placed |= 1U << std::countr_zero(free);
    }
  }
  return places;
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

void Symmetry::restore(const Puzzle& puzzle, const Goal& goal, Route& route) const {
  if (route.empty()) return;
  Holding canonical = holding_of(puzzle.start);
  Holding real = canonical;
  Numbers real_jugs{};
  std::iota(real_jugs.begin(), real_jugs.end(), std::size_t{0});
  for (Leg& leg : route) {
    sort_twins(canonical, [&](std::size_t jug, std::size_t twin) {
      std::swap(real_jugs[jug], real_jugs[twin]);
    });
    make_move(puzzle.capacities, canonical, leg.move);
    leg.move = leg.move.renumbered(real_jugs);
    make_move(puzzle.capacities, real, leg.move);
  }
  if (goal.is_met({real.data(), jugs_})) return;
  // Then these twins start alike, so they can trade their parts in the whole route.
  const Numbers places = *places_for(goal.amounts, real);
  for (Leg& leg : route) leg.move = leg.move.renumbered(places);
}

}  // namespace fewest::jugs
