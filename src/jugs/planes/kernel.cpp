#include "jugs/planes/kernel.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cassert>
#include <stdexcept>

#include "jugs/planes/wave.hpp"

namespace fewest::jugs::planes {
namespace {

/// Asked before Faces is built, whose sizes could overflow.
bool may_fit(const Puzzle& puzzle, const Options& options) {
  assert(puzzle.size() >= 3 && puzzle.tap);
  const std::uint64_t most =
      std::min({options.max_bytes, std::uint64_t{PTRDIFF_MAX}, std::uint64_t{1} << 44});
  return 3 * sizeof(Word) * rough_plane_size(puzzle.capacities).words <= static_cast<double>(most);
}

/// The plane of the states that meet a goal.
class GoalPlane {
 public:
  GoalPlane(const Goal& goal, Wave& wave, Budget& budget)
      : goal_(goal), faces_(wave.faces()), wave_(wave), plane_(faces_.plane_words(), budget) {
    wave.for_each(faces_.all(), [&](const Face& face) {
      const Slab& slab = faces_.slabs()[face.first_slab];
      for (std::size_t row = slab.begin; row < slab.begin + slab.size; ++row) mark_row(face, row);
    });
  }

  /// The first in the plane, whichever thread sees it.
  std::optional<Holding> find_in_frontier() const {
    const Word* const frontier = wave_.frontier();
    std::atomic<bool> met = false;
    wave_.for_each(faces_.slabs(), [&](const Slab& slab) {
      if (overlap(wave_.vectors(), frontier + slab.begin, &plane_[slab.begin], slab.size))
        met = true;
    });
    if (!met) return std::nullopt;
    std::size_t word = 0;
    while ((frontier[word] & plane_[word]) == 0) ++word;
    const Face& face = *std::find_if(
        faces_.all().rbegin(), faces_.all().rend(),
        [&](const Face& last) { return faces_.slabs()[last.first_slab].begin <= word; });
    Holding held = faces_.state_at(face, word);
    held[face.layout.bit_axis] += std::countr_zero(frontier[word] & plane_[word]);
    return held;
  }

 private:
  /// Of the states that differ only along the bit axis, all are goals, or one, or none.
  void mark_row(const Face& face, std::size_t first_word) {
    const std::size_t jug = face.layout.bit_axis;
    const auto capacity = static_cast<Amount>(faces_.capacity(jug));
    Holding held = faces_.state_at(face, first_word);
    const std::span<const Amount> amounts(held.data(), faces_.jugs());
    const Amount wanted = goal_.wanted_in(jug, sum_of(amounts));
    const auto is_met_with = [&](Amount amount) {
      held[jug] = amount;
      return goal_.is_met(amounts);
    };
    const auto word_of = [&](Amount amount) -> Word& {
      return plane_[first_word + amount / 64 * face.layout.word_stride];
    };
    if (is_met_with(wanted == 0 ? 1 : 0)) {
      for (Amount amount = 0; amount <= capacity; amount += 64) word_of(amount) = ~Word{0};
    } else if (wanted <= capacity && is_met_with(wanted)) {
      word_of(wanted) = Word{1} << wanted % 64;
    }
  }

  const Goal& goal_;
  const Faces& faces_;
  Wave& wave_;
  Plane plane_;
};

std::uint64_t gray(std::uint64_t number) { return number ^ number >> 1; }

/// Sends one unit of water back against the move. False if there is none, or no room for it.
bool unflow(const Puzzle& puzzle, Holding& held, Move move) {
  if (flow(puzzle.capacities, held, move.reversed()) == 0) return false;
  if (!move.is_fill()) ++held[move.from];
  if (!move.is_empty()) --held[move.to];
  return true;
}

/// The depth of every visited state, in about log2(depth) planes, and routes traced through them.
///
/// Before layer d is found, plane k is toggled by all that is visited, where k is the lowest set
/// bit of d. That is the bit in which the Gray codes of d - 1 and d differ. So after layer d, the
/// planes spell gray(d) ^ gray(p) for a state of depth p, and a layer costs one pass over one
/// plane.
class Depths {
 public:
  Depths(Wave& wave, Budget& budget) : wave_(wave), faces_(wave.faces()), budget_(budget) {}

  /// To be called before each advance of the wave but the first.
  void record() {
    const auto changed = static_cast<std::size_t>(std::countr_zero(++depth_));
    if (changed == planes_.size()) planes_.emplace_back(faces_.plane_words(), budget_);
    wave_.for_each(faces_.slabs(), [&](const Slab& slab) {
      toggle(wave_.vectors(), &planes_[changed][slab.begin], wave_.visited() + slab.begin,
             slab.size);
    });
  }

  /// A shortest route to a state of the wave's frontier.
  Route route_to(const Puzzle& puzzle, Holding held) const {
    Route route(static_cast<std::size_t>(depth_));
    for (std::size_t depth = route.size(); depth-- > 0;)
      route[depth] = {step_back(puzzle, held, depth)};
    return route;
  }

 private:
  /// For a depth from 1 to before the frontier's.
  bool lies_at(const Holding& held, std::uint64_t depth) const {
    for (const Face& face : faces_.all()) {
      const auto address = faces_.address_of(face, held);
      if (!address) continue;
      std::uint64_t code = 0;
      for (std::size_t bit = 0; bit < planes_.size(); ++bit) {
        if ((planes_[bit][address->word] & address->bit) != 0) code |= std::uint64_t{1} << bit;
      }
      return code == (gray(depth_) ^ gray(depth));
    }
    return false;
  }

  /// Takes `held` back to a predecessor at that depth, and gives the move from there.
  Move step_back(const Puzzle& puzzle, Holding& held, std::uint64_t depth) const {
    // A state came by a move that can go no further, from somewhere on the line of the opposite
    // move.
    std::vector<Move> moves;
    for_each_move(puzzle, held, [&](Move opposite, Amount) {
      const Move move = opposite.reversed();
      if (flow(puzzle.capacities, held, move) == 0) moves.push_back(move);
    });
    for (const Move move : moves) {
      for (Holding before = held; unflow(puzzle, before, move);) {
        if (depth == 0 ? before != holding_of(puzzle.start) : !lies_at(before, depth)) continue;
        held = before;
        return move;
      }
    }
    throw std::logic_error("a state of the bit planes has no predecessor");
  }

  Wave& wave_;
  const Faces& faces_;
  Budget& budget_;
  std::vector<Plane> planes_;
  std::uint64_t depth_ = 0;
};

}  // namespace

std::optional<Solution> solve(const Puzzle& puzzle, const Goal& goal, const Options& options,
                              const Settings& settings) {
  if (!may_fit(puzzle, options)) return std::nullopt;
  Budget budget(options);
  Wave wave(puzzle, settings.vectors, budget);
  const GoalPlane goals(goal, wave, budget);
  Depths depths(wave, budget);
  for (std::uint64_t depth = 0; wave.advance() > 0; ++depth) {
    if (const auto held = goals.find_in_frontier()) {
      return Solution{.outcome = Outcome::solved,
                      .length = depth,
                      .route = options.keep_path ? depths.route_to(puzzle, *held) : Route{}};
    }
    if (budget.stopped()) break;
    if (depth >= settings.max_layers) return std::nullopt;
    budget.prove(depth + 1);
    if (options.keep_path) depths.record();
  }
  if (budget.stop() == Stop::bytes) return std::nullopt;
  if (!budget.stopped()) return Solution{Outcome::unsolvable};
  return Solution{Outcome::stopped, budget.stop(), budget.progress().lower_bound};
}

std::optional<Exploration> explore(const Puzzle& puzzle, const Options& options,
                                   const Settings& settings) {
  if (!may_fit(puzzle, options)) return std::nullopt;
  Budget budget(options);
  Wave wave(puzzle, settings.vectors, budget);
  Exploration found;
  while (const std::uint64_t states = wave.advance()) {
    if (found.layers.size() > settings.max_layers) return std::nullopt;
    if (!budget.reserve(2 * sizeof states)) break;
    found.add_layer(states);
    budget.prove(found.depth());
  }
  if (budget.stop() == Stop::bytes) return std::nullopt;
  found.stop = budget.stop();
  return found;
}

}  // namespace fewest::jugs::planes
