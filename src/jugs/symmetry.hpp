// Equal jugs can trade places, so a search keeps one state for all that differ only in that way.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "jugs/solve.hpp"

namespace fewest::jugs {

/// Twins are jugs of one capacity that the goal does not tell apart. In the canonical state,
/// twins hold ascending amounts.
class Symmetry {
 public:
  /// Tells every jug from every other.
  static Symmetry trivial(const Puzzle& puzzle);
  /// Keeps the goal, so the best routes from a state are as good and as many as from its canonical.
  static Symmetry of_goal(const Puzzle& puzzle, const Goal& goal);
  /// Keeps the start, so a state lies at the same depth as its canonical.
  static Symmetry of_start(const Puzzle& puzzle);
  /// The larger of the two. Either gives a best route, but only of_goal() their count.
  static Symmetry for_question(const Puzzle& puzzle, const Question& question);

  /// In how many ways the jugs can trade places.
  std::uint64_t order() const { return order_; }
  bool has_twin(std::size_t jug) const { return jug < max_jugs && family_[jug] != 1U << jug; }

  void make_canonical(Holding& held) const;
  /// Whether the state meets the goal, or would if twins traded places.
  bool can_meet(const Goal& goal, const Holding& held) const;
  /// How many states a canonical state stands for.
  std::uint64_t orbit_size(const Holding& held) const;
  /// Whether earlier twins, which hold the same, can make a move that comes to the same.
  bool repeats(const Holding& held, Move move) const {
    return mirrors(held, move.from, move.to) || mirrors(held, move.to, move.from);
  }
  /// From moves between canonical states, up to one that can meet the goal, to moves of the jugs as
  /// they really stand, up to one that does.
  void restore(const Puzzle& puzzle, const Goal& goal, Route& route) const;

 private:
  using Numbers = std::array<std::size_t, max_jugs>;

  static constexpr std::size_t none = max_jugs;

  Symmetry(const Puzzle& puzzle, const WantedAmounts& amounts);

  bool mirrors(const Holding& held, std::size_t jug, std::size_t partner) const {
    if (!has_twin(jug)) return false;
    const std::size_t twin = earlier_twin_[jug];
    return twin != none && twin != partner && held[twin] == held[jug];
  }

  /// The place that each jug must take, among its twins, for the state to hold the amounts.
  std::optional<Numbers> places_for(const WantedAmounts& amounts, const Holding& held) const;

  /// Calls `also_swap(jug, twin)` for each two amounts that it swaps.
  void sort_twins(Holding& held, auto&& also_swap) const;

  std::size_t jugs_;
  /// The nearest one, or `none`.
  Numbers earlier_twin_{};
  /// A bit for each jug that is this one or its twin.
  std::array<std::uint32_t, max_jugs> family_{};
  std::uint64_t order_ = 1;
};

}  // namespace fewest::jugs
