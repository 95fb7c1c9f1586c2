// Any number of jugs as a fast engine problem: canonical states, with the amounts as bit fields.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "jugs/ranking.hpp"
#include "jugs/search.hpp"
#include "jugs/symmetry.hpp"

namespace fewest::jugs {

/// Where each amount lies in a state. No field crosses from one word into the next.
struct Fields {
  explicit Fields(const Amounts& capacities) {
    unsigned used = 0;
    for (std::size_t jug = 0; jug < capacities.size(); ++jug) {
      const auto width = static_cast<unsigned>(64 - std::countl_zero(capacities[jug]));
      if (used + width > 64) {
        ++words;
        used = 0;
      }
      of[jug] = {words - 1, used, (std::uint64_t{1} << width) - 1};
      used += width;
    }
  }

  struct Field {
    unsigned word;
    unsigned shift;
    std::uint64_t mask;
  };

  std::array<Field, max_jugs> of{};
  unsigned words = 1;
};

template <std::size_t Words>
class Packed {
 public:
  using State = std::array<std::uint64_t, Words>;
  using Move = jugs::Move;

  /// The arguments must outlive it.
  Packed(const Puzzle& puzzle, const Question& question, const Symmetry& symmetry)
      : puzzle_(puzzle), question_(question), symmetry_(symmetry), fields_(puzzle.capacities) {}

  State start() const { return canonical(holding_of(puzzle_.start)); }

  bool is_goal(const State& state) const {
    return symmetry_.can_meet(question_.goal, unpack(state));
  }

  /// The cost is the water poured.
  void successors(const State& state, auto&& emit) const {
    const Holding held = unpack(state);
    for_each_move(puzzle_, held, [&](Move move, Amount flow) {
      State next = state;
      if (symmetry_.has_twin(move.from) || symmetry_.has_twin(move.to)) {
        if (!question_.count && symmetry_.repeats(held, move)) return;
        Holding after = held;
        make_move(puzzle_.capacities, after, move);
        next = canonical(after);
      } else {
        if (!move.is_fill()) add(next, move.from, -flow);
        if (!move.is_empty()) add(next, move.to, flow);
      }
      emit(move, next, move.is_pour() ? flow : 0);
    });
  }

  /// Only the puzzle's own jugs are set: clearing the rest would cost more than they do.
  Holding unpack(const State& state) const {
    Holding held;
    for (std::size_t jug = 0; jug < puzzle_.size(); ++jug) {
      held[jug] = state[word_of(jug)] >> fields_.of[jug].shift & fields_.of[jug].mask;
    }
    return held;
  }

 private:
  std::size_t word_of(std::size_t jug) const { return Words == 1 ? 0 : fields_.of[jug].word; }

  void add(State& state, std::size_t jug, Amount amount) const {
    state[word_of(jug)] += amount << fields_.of[jug].shift;
  }

  State canonical(Holding held) const {
    symmetry_.make_canonical(held);
    State state{};
    for (std::size_t jug = 0; jug < puzzle_.size(); ++jug) add(state, jug, held[jug]);
    return state;
  }

  const Puzzle& puzzle_;
  const Question& question_;
  const Symmetry& symmetry_;
  Fields fields_;
};

/// The same with a rank, so that the engine keeps a bit a state.
class PackedRanked : public Packed<1> {
 public:
  PackedRanked(const Puzzle& puzzle, const Question& question, const Symmetry& symmetry)
      : Packed(puzzle, question, symmetry), ranking_(puzzle.capacities) {}

  std::uint64_t rank_count() const { return ranking_.count(); }
  std::uint64_t rank(const State& state) const { return ranking_.rank(unpack(state)); }

 private:
  Ranking ranking_;
};

/// Calls `use` on the narrowest problem that holds the puzzle.
auto with_packed(const Puzzle& puzzle, const Question& question, const Symmetry& symmetry,
                 auto&& use) {
  const unsigned words = Fields(puzzle.capacities).words;
  if (words == 1) return use(Packed<1>(puzzle, question, symmetry));
  if (words <= 4) return use(Packed<4>(puzzle, question, symmetry));
  return use(Packed<max_jugs>(puzzle, question, symmetry));
}

/// The same, but ranked if that is asked for.
auto with_packed(const Puzzle& puzzle, const Question& question, const Symmetry& symmetry,
                 Visited visited, auto&& use) {
  if (visited == Visited::ranked) return use(PackedRanked(puzzle, question, symmetry));
  return with_packed(puzzle, question, symmetry, use);
}

}  // namespace fewest::jugs
