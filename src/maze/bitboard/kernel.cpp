// Method: next = (front shifted to its four neighbours) & unvisited, on the encoding of kernel.hpp.
// Up and down are the same bit of the neighbouring vectors. Of left and right, one is the same bit
// of the same row, and the other the next bit: the lower in a row that begins with a cell of the
// new colour, and otherwise the higher. A patch reads only the old colour of its neighbours and
// writes only the new colour of its own, so patches can be taken in any order. One-ways mask each
// of the four terms.
//
// It is written once for three widths: single words in standard C++, and two widths of the vector
// extensions of GCC and clang. No vector is passed by value: how that is done would depend on the
// instruction set.
#include "maze/bitboard/kernel.hpp"

namespace fewest::maze::bitboard {
namespace {

/// What depends on the width. `raise` moves the lanes of `high` up by one and `lower` those of
/// `low` down by one, and each fills the gap from the other vector. `merge` ORs all lanes together.
struct SingleLane {
  using Vector = std::uint32_t;
  static constexpr unsigned count = 1;
  static void raise(const Vector& low, const Vector& /*high*/, Vector& out) { out = low; }
  static void lower(const Vector& /*low*/, const Vector& high, Vector& out) { out = high; }
  static std::uint32_t merge(const Vector& lanes) { return lanes; }
  static std::uint32_t lane(const Vector& lanes, unsigned /*index*/) { return lanes; }
};

#ifdef __GNUC__
using Narrow [[gnu::vector_size(16), gnu::may_alias]] = std::uint32_t;
using Wide [[gnu::vector_size(32), gnu::may_alias]] = std::uint32_t;

struct NarrowLanes {
  using Vector = Narrow;
  static constexpr unsigned count = 4;
  static void raise(const Vector& low, const Vector& high, Vector& out) {
    out = Vector{low[3], high[0], high[1], high[2]};
  }
  static void lower(const Vector& low, const Vector& high, Vector& out) {
    out = Vector{low[1], low[2], low[3], high[0]};
  }
  static std::uint32_t merge(const Vector& lanes) {
    const Vector pairs = lanes | Vector{lanes[2], lanes[3], lanes[0], lanes[1]};
    return pairs[0] | pairs[1];
  }
  static std::uint32_t lane(const Vector& lanes, unsigned index) { return lanes[index]; }
};

struct WideLanes {
  using Vector = Wide;
  static constexpr unsigned count = 8;
  static void raise(const Vector& low, const Vector& high, Vector& out) {
    out = Vector{low[7], high[0], high[1], high[2], high[3], high[4], high[5], high[6]};
  }
  static void lower(const Vector& low, const Vector& high, Vector& out) {
    out = Vector{low[1], low[2], low[3], low[4], low[5], low[6], low[7], high[0]};
  }
  static std::uint32_t merge(const Vector& lanes) {
    return NarrowLanes::merge(Narrow{lanes[0], lanes[1], lanes[2], lanes[3]} |
                              Narrow{lanes[4], lanes[5], lanes[6], lanes[7]});
  }
  static std::uint32_t lane(const Vector& lanes, unsigned index) { return lanes[index]; }
};

using BaselineLanes = NarrowLanes;
#else
using BaselineLanes = SingleLane;
#endif

template <class Lanes>
typename Lanes::Vector* vectors_of(Half& half) {
  return reinterpret_cast<typename Lanes::Vector*>(half.words.data());
}

template <class Lanes>
const typename Lanes::Vector* vectors_of(const Half& half) {
  return reinterpret_cast<const typename Lanes::Vector*>(half.words.data());
}

/// One bit for each row in which two halves have a cell in common.
template <class Lanes>
[[gnu::always_inline]] inline std::uint64_t rows_that_meet(const Half& one, const Half& other) {
  using Vector = typename Lanes::Vector;
  constexpr unsigned parts = 8 / Lanes::count;
  const Vector* ones = vectors_of<Lanes>(one);
  const Vector* others = vectors_of<Lanes>(other);
  std::uint64_t rows = 0;
#pragma GCC unroll 2
  for (unsigned part = 0; part < parts; ++part) {
    Vector meet{};
#pragma GCC unroll 8
    for (unsigned row = 0; row < 8; ++row) {
      const Vector both = ones[row * parts + part] & others[row * parts + part];
      meet |= both == 0 ? Vector{} : Vector{} + (1U << row);
    }
#pragma GCC unroll 8
    for (unsigned lane = 0; lane < Lanes::count; ++lane) {
      rows |= std::uint64_t{Lanes::lane(meet, lane)} << 8 * (part * Lanes::count + lane);
    }
  }
  return rows;
}

/// A patch that `is_bare` has neither a trail nor barriers.
template <class Lanes, unsigned colour, bool is_bare>
[[gnu::always_inline]] inline void expand_patch(Patch& patch) {
  using Vector = typename Lanes::Vector;
  // A vector of kernel.hpp is this many of the machine's.
  constexpr unsigned parts = 8 / Lanes::count;

  const auto front_beside = [&](Direction side) {
    return vectors_of<Lanes>(patch.beside[static_cast<unsigned>(side)]->front[1 - colour]);
  };
  const Vector* old = vectors_of<Lanes>(patch.front[1 - colour]);
  const Vector* above = front_beside(Direction::up);
  const Vector* below = front_beside(Direction::down);
  const Vector* left = front_beside(Direction::left);
  const Vector* right = front_beside(Direction::right);
  const Vector* marks = vectors_of<Lanes>(patch.marks[colour]);
  Vector* unvisited = vectors_of<Lanes>(patch.unvisited[colour]);
  Vector* front = vectors_of<Lanes>(patch.front[colour]);

  Trail* const trail = patch.trail;
  const Barriers* const barriers = patch.barriers;

  Vector leftish{};
  Vector rightish{};
  Vector marked{};
#pragma GCC unroll 2
  for (unsigned part = 0; part < parts; ++part) {
    Vector up;
    Vector last_down;
    Lanes::raise(part == 0 ? above[8 * parts - 1] : old[7 * parts + part - 1],
                 old[7 * parts + part], up);
    Lanes::lower(old[part], part == parts - 1 ? below[0] : old[part + 1], last_down);
    Vector here = old[part];
#pragma GCC unroll 8
    for (unsigned row = 0; row < 8; ++row) {
      const unsigned at = row * parts + part;
      const Vector down = row == 7 ? last_down : old[at + parts];
      const bool begins_row = (row + colour) % 2 == 0;
      const Vector aside = begins_row ? here << 1 | left[at] >> 31 : here >> 1 | right[at] << 31;
      // By Direction.
      Vector from[] = {up, down, begins_row ? aside : here, begins_row ? here : aside};
      if (!is_bare && barriers != nullptr) {
#pragma GCC unroll 4
        for (unsigned side = 0; side < 4; ++side) {
          from[side] &= ~vectors_of<Lanes>((*barriers)[side][colour])[at];
        }
      }
      const Vector next = (from[0] | from[1] | from[2] | from[3]) & unvisited[at];
      if (!is_bare && trail != nullptr) {
        vectors_of<Lanes>((*trail)[0][colour])[at] |= next & ~from[0] & (from[1] | ~from[2]);
        vectors_of<Lanes>((*trail)[1][colour])[at] |= next & ~(from[0] | from[1]);
      }
      unvisited[at] ^= next;
      front[at] = next;
      (begins_row ? leftish : rightish) |= next;
      marked |= next & marks[at];
      up = here;
      here = down;
    }
  }
  const Vector news = ((leftish << 31) >> 31) * side_bit(Direction::left) |
                      (rightish >> 31) * side_bit(Direction::right) |
                      ((leftish | rightish) == 0 ? Vector{} : Vector{} + alive_bit) |
                      (marked == 0 ? Vector{} : Vector{} + marked_bit);
  const auto& rows = patch.front[colour].words;
  patch.news = Lanes::merge(news) | (rows.front() != 0) * side_bit(Direction::up) |
               (rows.back() != 0) * side_bit(Direction::down);
  if (patch.news & marked_bit)
    patch.marked_rows = rows_that_meet<Lanes>(patch.front[colour], patch.marks[colour]);
}

template <class Lanes, bool is_bare>
[[gnu::always_inline]] inline void expand_all(std::span<Patch* const> patches, unsigned colour) {
  if (colour == 0) {
    for (Patch* patch : patches) expand_patch<Lanes, 0, is_bare>(*patch);
  } else {
    for (Patch* patch : patches) expand_patch<Lanes, 1, is_bare>(*patch);
  }
}

template <class Lanes>
[[gnu::always_inline]] inline void expand(std::span<Patch* const> patches, unsigned colour) {
  if (patches.front()->trail == nullptr && patches.front()->barriers == nullptr) {
    expand_all<Lanes, true>(patches, colour);
  } else {
    expand_all<Lanes, false>(patches, colour);
  }
}

#if defined(__GNUC__) && defined(__x86_64__)
[[gnu::target("avx2"), gnu::flatten]] void expand_with_avx2(std::span<Patch* const> patches,
                                                            unsigned colour) {
  expand<WideLanes>(patches, colour);
}
#endif

}  // namespace

[[gnu::flatten]] void expand_portably(std::span<Patch* const> patches, unsigned colour) {
  expand<BaselineLanes>(patches, colour);
}

void expand_by_words(std::span<Patch* const> patches, unsigned colour) {
  expand<SingleLane>(patches, colour);
}

void keep_only_unvisited(Patch& patch, std::span<const Patch* const> others, unsigned colour) {
  using Vector = BaselineLanes::Vector;
  // Eight vectors are as many as the registers hold.
  constexpr unsigned chunk = 8;
  constexpr unsigned chunks_in_a_half = 8 / BaselineLanes::count;
  for (unsigned number = 0; number < 2 * chunks_in_a_half; ++number) {
    const unsigned half = number / chunks_in_a_half;
    const unsigned offset = number % chunks_in_a_half * chunk;
    Vector left[chunk];
#pragma GCC unroll 8
    for (Vector& vector : left) vector = ~Vector{};
    for (const Patch* other : others) {
#pragma GCC unroll 8
      for (unsigned at = 0; at < chunk; ++at)
        left[at] &= vectors_of<BaselineLanes>(other->unvisited[half])[offset + at];
    }
#pragma GCC unroll 8
    for (unsigned at = 0; at < chunk; ++at) {
      vectors_of<BaselineLanes>(patch.unvisited[half])[offset + at] &= left[at];
      if (half == colour) vectors_of<BaselineLanes>(patch.front[half])[offset + at] &= left[at];
    }
  }
}

Kernel fastest_kernel() {
#if defined(__GNUC__) && defined(__x86_64__)
  if (__builtin_cpu_supports("avx2")) return expand_with_avx2;
#endif
  return expand_portably;
}

}  // namespace fewest::maze::bitboard
