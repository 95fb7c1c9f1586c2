#include "jugs/planes/kernel.hpp"

#include <algorithm>
#include <atomic>
#include <bit>

#include "jugs/planes/depths.hpp"
#include "jugs/planes/wave.hpp"

namespace fewest::jugs::planes {
namespace {

/// Asked before Faces is built, whose sizes could overflow.
bool may_fit(const Puzzle& puzzle, const Options& options) {
  const std::uint64_t most =
      std::min({options.max_bytes, std::uint64_t{PTRDIFF_MAX}, std::uint64_t{1} << 44});
  return 3 * sizeof(Word) * rough_plane_size(puzzle.capacities).words <= static_cast<double>(most);
}

/// The plane of the states that meet a goal.
class GoalPlane {
 public:
  GoalPlane(const Goal& goal, const Faces& faces, Vectors vectors, Wave& wave, Budget& budget)
      : goal_(goal),
        faces_(faces),
        vectors_(vectors),
        wave_(wave),
        plane_(faces.plane_words(), budget) {
    wave.for_each(faces.all(), [&](const Face& face) {
      const Slab& slab = faces.slabs()[face.first_slab];
      for (std::size_t row = slab.begin; row < slab.begin + slab.size; ++row) mark_row(face, row);
    });
  }

  /// The first in the plane, whichever thread sees it.
  std::optional<Holding> find_in_frontier() const {
    const Word* const frontier = wave_.frontier();
    std::atomic<bool> met = false;
    wave_.for_each(faces_.slabs(), [&](const Slab& slab) {
      if (overlap(vectors_, frontier + slab.begin, &plane_[slab.begin], slab.size)) met = true;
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
  Vectors vectors_;
  Wave& wave_;
  Plane plane_;
};

}  // namespace

std::optional<Solution> solve(const Puzzle& puzzle, const Goal& goal, const Options& options,
                              const Settings& settings) {
  if (!may_fit(puzzle, options)) return std::nullopt;
  Budget budget(options);
  const Faces faces(puzzle.capacities);
  Wave wave(puzzle, faces, settings.vectors, budget);
  const GoalPlane goals(goal, faces, settings.vectors, wave, budget);
  Depths depths(faces, settings.vectors, budget);
  for (std::uint64_t depth = 0; wave.advance() > 0; ++depth) {
    if (const auto held = goals.find_in_frontier()) {
      return Solution{.outcome = Outcome::solved,
                      .length = depth,
                      .route = options.keep_path ? depths.route_to(puzzle, *held) : Route{}};
    }
    if (budget.stopped()) break;
    if (depth >= settings.max_layers) return std::nullopt;
    budget.prove(depth + 1);
    if (options.keep_path) depths.record(wave);
  }
  if (budget.stop() == Stop::bytes) return std::nullopt;
  if (!budget.stopped()) return Solution{Outcome::unsolvable};
  return Solution{Outcome::stopped, budget.stop(), budget.progress().lower_bound};
}

std::optional<Exploration> explore(const Puzzle& puzzle, const Options& options,
                                   const Settings& settings) {
  if (!may_fit(puzzle, options)) return std::nullopt;
  Budget budget(options);
  const Faces faces(puzzle.capacities);
  Wave wave(puzzle, faces, settings.vectors, budget);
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
