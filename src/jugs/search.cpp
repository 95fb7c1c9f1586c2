#include "jugs/search.hpp"

#include <bit>
#include <cassert>
#include <mutex>
#include <vector>

#include "fewest/bfs.hpp"
#include "fewest/count_paths.hpp"
#include "fewest/explore.hpp"
#include "jugs/ranking.hpp"
#include "jugs/symmetry.hpp"

namespace fewest::jugs {
namespace {

unsigned bits_for(Amount capacity) { return 64 - std::countl_zero(capacity | 1); }

/// Any number of jugs as a fast engine problem, on canonical states. The amounts are bit fields of
/// one word, or else have a word each.
template <std::size_t words>
class Packed {
 public:
  using State = std::array<std::uint64_t, words>;
  using Move = jugs::Move;

  /// The arguments must outlive it.
  Packed(const Puzzle& puzzle, const Question& question, const Symmetry& symmetry)
      : puzzle_(puzzle), question_(question), symmetry_(symmetry) {
    assert(words == 1 ? fits_in_a_word(puzzle) : puzzle.size() <= words);
    unsigned shift = 0;
    for (std::size_t jug = 0; jug < puzzle.size(); ++jug) {
      fields_[jug] = {shift, (Amount{1} << bits_for(puzzle.capacities[jug])) - 1};
      if (words == 1) shift += bits_for(puzzle.capacities[jug]);
    }
  }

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
      held[jug] = state[word_of(jug)] >> fields_[jug].shift & fields_[jug].mask;
    }
    return held;
  }

 private:
  struct Field {
    unsigned shift;
    Amount mask;
  };

  static std::size_t word_of(std::size_t jug) { return words == 1 ? 0 : jug; }

  void add(State& state, std::size_t jug, Amount amount) const {
    state[word_of(jug)] += amount << fields_[jug].shift;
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
  std::array<Field, max_jugs> fields_{};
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

/// Calls `use` on the narrower problem that holds the puzzle. Each width has every search compiled
/// for it, which is why there are only two.
auto with_packed(const Puzzle& puzzle, const Question& question, const Symmetry& symmetry,
                 auto&& use) {
  if (fits_in_a_word(puzzle)) return use(Packed<1>(puzzle, question, symmetry));
  return use(Packed<max_jugs>(puzzle, question, symmetry));
}

/// The same, but ranked if that is asked for.
auto with_packed(const Puzzle& puzzle, const Question& question, const Symmetry& symmetry,
                 Visited visited, auto&& use) {
  if (visited == Visited::ranked) return use(PackedRanked(puzzle, question, symmetry));
  return with_packed(puzzle, question, symmetry, use);
}

/// `visit` may be empty.
Exploration visit_canonical_states(const Puzzle& puzzle, const Symmetry& symmetry, Visited visited,
                                   const std::function<void(const Holding&, std::uint64_t)>& visit,
                                   const Options& options) {
  return with_packed(puzzle, {}, symmetry, visited, [&](const auto& problem) {
    const auto show = [&](const auto& state, std::uint64_t depth) {
      if (visit) visit(problem.unpack(state), depth);
    };
    return fewest::explore(problem, show, options);
  });
}

Solution solution_of(const Summary& summary) {
  return {summary.outcome, summary.stop, summary.lower_bound};
}

template <class P>
struct ByWater : P {
  using Move = Leg;
  using Cost = WaterAndMoves;

  void successors(const typename P::State& state, auto&& emit) const {
    P::successors(state, [&](jugs::Move move, const typename P::State& next, Amount poured) {
      emit(Leg{move}, next, Cost{poured, 1});
    });
  }
};

/// Puts the sizes of the true layers in place of those of the canonical ones.
void weigh_layers(Exploration& found, const std::vector<Water>& sizes) {
  found.states = 0;
  for (std::size_t depth = 0; depth < found.layers.size(); ++depth) {
    if (sizes[depth] > unlimited - found.states) {
      found.stop = Stop::overflow;
      return found.layers.resize(depth);
    }
    found.layers[depth] = static_cast<std::uint64_t>(sizes[depth]);
    found.states += found.layers[depth];
  }
}

}  // namespace

bool fits_in_a_word(const Puzzle& puzzle) {
  unsigned bits = 0;
  for (const Amount capacity : puzzle.capacities) bits += bits_for(capacity);
  return bits <= 64;
}

Solution search_moves(const Puzzle& puzzle, const Goal& goal, Visited visited,
                      const Options& options) {
  const Question question{goal};
  const Symmetry symmetry = Symmetry::for_question(puzzle, question);
  const auto search = [&](const auto& problem) {
    const auto found = bfs(problem, options);
    Solution canonical = solution_of(found);
    for (const auto& step : found.path) canonical.route.push_back({step.move});
    return canonical;
  };
  Solution solution = with_packed(puzzle, question, symmetry, visited, search);
  symmetry.restore(puzzle, goal, solution.route);
  return solution;
}

Solution search_water(const Puzzle& puzzle, const Question& question, const Options& options) {
  const Symmetry symmetry = Symmetry::for_question(puzzle, question);
  Solution solution = with_packed(puzzle, question, symmetry, [&]<class P>(const P& problem) {
    return search_cheapest(ByWater<P>{problem}, question.count, options);
  });
  symmetry.restore(puzzle, question.goal, solution.route);
  return solution;
}

Solution count_routes(const Puzzle& puzzle, const Goal& goal, const Options& options) {
  const Symmetry symmetry = Symmetry::of_goal(puzzle, goal);
  const PathCount counted =
      with_packed(puzzle, {goal, Minimize::moves, true}, symmetry,
                  [&](const auto& problem) { return count_shortest_paths(problem, options); });
  Solution solution = solution_of(counted);
  if (counted.solved()) solution.count = counted.count.to_string();
  return solution;
}

Exploration search_layers(const Puzzle& puzzle, Visited visited, const Options& options) {
  const Symmetry symmetry = Symmetry::of_start(puzzle);
  if (symmetry.order() == 1) return visit_canonical_states(puzzle, symmetry, visited, {}, options);
  std::vector<Water> sizes;
  std::mutex sizes_mutex;
  const auto weigh = [&](const Holding& held, std::uint64_t depth) {
    const std::uint64_t size = symmetry.orbit_size(held);
    const std::lock_guard<std::mutex> lock(sizes_mutex);
    if (depth == sizes.size()) sizes.emplace_back();
    sizes[depth] = sizes[depth] + size;
  };
  Exploration found = visit_canonical_states(puzzle, symmetry, visited, weigh, options);
  weigh_layers(found, sizes);
  return found;
}

Stop visit_states(const Puzzle& puzzle, const StateVisitor& visit, const Options& options) {
  Options one_thread = options;
  one_thread.threads = 1;
  const auto show = [&](const Holding& held, std::uint64_t depth) {
    visit({held.data(), puzzle.size()}, depth);
  };
  return visit_canonical_states(puzzle, Symmetry::trivial(puzzle), Visited::hashed, show,
                                one_thread)
      .stop;
}

}  // namespace fewest::jugs
