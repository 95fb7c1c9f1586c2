// The two puzzles on which the engine races its rivals. All sides use the same states and moves.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "fewest/ranks.hpp"

namespace fewest::bench {

/// A byte for each jug, and the moves of programs/flat_set_jugs.cpp.
struct FourJugs {
  using State = std::uint32_t;
  using Move = int;

  std::array<std::uint32_t, 4> capacity{97, 101, 103, 107};

  State start() const { return 0; }

  void successors(State state, auto&& emit) const {
    for (int from = 0; from < 4; ++from) {
      const std::uint32_t held = state >> 8 * from & 255;
      if (held != 0) emit(from, state - (held << 8 * from));
      if (held < capacity[from]) emit(4 + from, state + ((capacity[from] - held) << 8 * from));
      for (int to = 0; to < 4; ++to) {
        const std::uint32_t poured = std::min(held, capacity[to] - (state >> 8 * to & 255));
        if (from == to || poured == 0) continue;
        emit(8 + 4 * from + to, state - (poured << 8 * from) + (poured << 8 * to));
      }
    }
  }
};

/// Two rows of five. Four bits for each square hold its tile, or 0; those above, the gap's square.
struct Sliding {
  using State = std::uint64_t;
  using Move = int;

  State start() const { return 0x9876543210; }

  void successors(State state, auto&& emit) const {
    const auto gap = static_cast<int>(state >> 40);
    const auto slide = [&](int square) {
      const State tile = state >> 4 * square & 15;
      emit(square, state ^ (tile << 4 * square) ^ (tile << 4 * gap) ^ (State(gap ^ square) << 40));
    };
    if (gap % 5 != 0) slide(gap - 1);
    if (gap % 5 != 4) slide(gap + 1);
    slide(gap < 5 ? gap + 5 : gap - 5);
  }
};

struct RankedSliding : Sliding {
  struct Tiles {
    State state;
    State operator[](std::size_t square) const { return state >> 4 * square & 15; }
  };

  static std::uint64_t rank_count() { return Permutations<10>::count(); }
  static std::uint64_t rank(State state) { return Permutations<10>::rank(Tiles{state}); }
};

struct EnumerableSliding : RankedSliding {
  static State unrank(std::uint64_t rank) {
    const auto tiles = Permutations<10>::unrank<State>(rank);
    State state = 0;
    for (State square = 0; square < 10; ++square) {
      state |= tiles[square] == 0 ? square << 40 : tiles[square] << 4 * square;
    }
    return state;
  }
};

}  // namespace fewest::bench
