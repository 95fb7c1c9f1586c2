// A guess that favours what is new. Where very many states have about the same guess, a greedy
// search drowns in their combinations. A state is novel if some part of it has seldom been seen at
// that guess, and going on from such states first tries each thing before each pair of things.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <optional>

#include "base/bits.hpp"
#include "base/limits.hpp"
#include "search/space.hpp"

namespace fewest::search {

/// A problem for a greedy search, which asks its heuristic once of each state. The parts of a state
/// are its bytes.
class NoveltyProblem : public SpaceProblem {
 public:
  NoveltyProblem(const Space& searched, Budget& budget)
      : SpaceProblem{&searched, &Space::guess}, sightings_(std::size_t{1} << index_bits, budget) {}

  std::optional<Length> heuristic(const State& state) const {
    const std::optional<Length> guess = SpaceProblem::heuristic(state);
    if (!guess || is_goal(state)) return guess;
    const auto doublings = static_cast<Length>(std::bit_width(sight(state, *guess / band)));
    return *guess + band * doublings;
  }

 private:
  using Count = std::uint16_t;

  /// Guesses within a band of this width count as the same. A state is put back by one band each
  /// time that the sightings of its rarest part double.
  static constexpr Length band = 8;
  /// Parts may share a count, which only makes them seem less new.
  static constexpr unsigned index_bits = 18;

  /// Counts each part, and returns how often the rarest had been seen.
  Count sight(const State& state, std::uint64_t band_number) const {
    constexpr Count most = std::numeric_limits<Count>::max();
    Count least = most;
    std::uint64_t place = band_number << 32;
    for (const std::uint64_t word : state) {
      for (unsigned shift = 0; shift < 64; shift += 8) {
        const std::uint64_t part = ++place << 8 | (word >> shift & 0xFF);
        Count& count = sightings_[part * hash_factor >> (64 - index_bits)];
        least = std::min(least, count);
        if (count < most) ++count;
      }
    }
    return least;
  }

  mutable Vector<Count> sightings_;
};

}  // namespace fewest::search
