// Plain loops, written so that the compiler makes vector code of them.
#include "jugs/planes/sweep.hpp"

#include <algorithm>
#include <bit>
#include <type_traits>

namespace fewest::jugs::planes {
namespace {

#if defined(__x86_64__) && defined(__GNUC__)
[[gnu::target("avx2,bmi2,popcnt"), gnu::flatten]] auto with_avx2(const auto& work) {
  return work();
}

bool has_avx2() {
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
         __builtin_cpu_supports("popcnt");
}
#else
auto with_avx2(const auto& work) { return work(); }
bool has_avx2() { return false; }
#endif

auto compiled_for(Vectors vectors, const auto& work) {
  return vectors == Vectors::avx2 ? with_avx2(work) : work();
}

/// Where a nest stands. Shifts are as wide as words, which lets them share vectors.
struct Place {
  void step(const Loop& loop, std::ptrdiff_t turns) {
    to += static_cast<std::size_t>(turns) * loop.to;
    from += static_cast<std::size_t>(turns) * loop.from;
    right += static_cast<Word>(turns * loop.right);
    left += static_cast<Word>(turns * loop.left);
  }

  std::size_t to;
  std::size_t from;
  Word right;
  Word left;
};

Loop loop_at(const Sweep& sweep, std::size_t level) {
  return level < sweep.depth ? sweep.loops[level] : Loop{1, 0, 0};
}

/// Calls `body(place)` for each turn of the loops from `first_level` outwards.
void for_each_place(const Sweep& sweep, std::size_t first_level, const auto& body) {
  const Loop first = loop_at(sweep, first_level);
  std::array<std::size_t, max_jugs + 1> turns{};
  for (Place outer{0, 0, static_cast<Word>(sweep.right), static_cast<Word>(sweep.left)};;) {
    Place place = outer;
    for (std::size_t turn = 0; turn < first.count; ++turn, place.step(first, 1)) body(place);
    std::size_t level = first_level + 1;
    for (; level < sweep.depth && ++turns[level] == sweep.loops[level].count; ++level) {
      outer.step(sweep.loops[level], 1 - static_cast<std::ptrdiff_t>(turns[level]));
      turns[level] = 0;
    }
    if (level >= sweep.depth) return;
    outer.step(sweep.loops[level], 1);
  }
}

using Zero = std::integral_constant<std::size_t, 0>;
using One = std::integral_constant<std::size_t, 1>;

/// The innermost loop, whose steps are constants where that is what makes vector code.
template <class To, class From, class Shift>
struct Run {
  void operator()(Word* __restrict to, const Word* __restrict from, Word right, Word left,
                  const auto& bits_of) const {
    Word folded = 0;
    for (std::size_t turn = 0; turn < count; ++turn, right += right_step, left += left_step) {
      const Word bits = bits_of(from[turn * from_step], right, left);
      if constexpr (std::is_same_v<To, Zero>) {
        folded |= bits;
      } else {
        to[turn * to_step] |= bits;
      }
    }
    if constexpr (std::is_same_v<To, Zero>) *to |= folded;
  }

  std::size_t count;
  To to_step;
  From from_step;
  Shift right_step;
  Shift left_step;
};

void run_nest(Vectors vectors, const Sweep& sweep, const auto& bits_of) {
  const Loop inner = loop_at(sweep, 0);
  const auto nest = [&]<class To, class From, class Shift>(To to, From from, Shift right,
                                                           Shift left) {
    compiled_for(vectors, [&] {
      const Run<To, From, Shift> run{inner.count, to, from, right, left};
      for_each_place(sweep, 1,
                     [run, bits_of, to = sweep.to, from = sweep.from](const Place& place) {
                       run(to + place.to, from + place.from, place.right, place.left, bits_of);
                     });
    });
  };
  const auto right = static_cast<Word>(inner.right);
  const auto left = static_cast<Word>(inner.left);
  if (inner.to == 0 && inner.from == 1) return nest(Zero{}, One{}, right, left);
  if (inner.to == 1 && inner.from == 0) return nest(One{}, Zero{}, right, left);
  if (right != 0 || left != 0) return nest(inner.to, inner.from, right, left);
  if (inner.to == 1 && inner.from == 1) return nest(One{}, One{}, Zero{}, Zero{});
  nest(inner.to, inner.from, Zero{}, Zero{});
}

using Block = std::array<Word, 64>;

/// Swaps the two off-diagonal quarters of every square of 2 * Half bits, then of the smaller ones.
template <unsigned Half = 32>
void transpose_block(Block& block) {
  constexpr Word low_halves = ~Word{0} / ((Word{1} << Half) + 1);
  for (unsigned square = 0; square < 64; square += 2 * Half) {
    for (unsigned row = square; row < square + Half; ++row) {
      const Word differing = ((block[row] >> Half) ^ block[row + Half]) & low_halves;
      block[row] ^= differing << Half;
      block[row + Half] ^= differing;
    }
  }
  if constexpr (Half > 1) transpose_block<Half / 2>(block);
}

}  // namespace

Vectors best_vectors() { return has_avx2() ? Vectors::avx2 : Vectors::portable; }

void Sweep::add(Loop loop) {
  if (loop.count == 1) return;
  const auto span = [](const Loop& of) { return std::max(of.to, of.from); };
  std::size_t level = depth;
  while (level > 0 && span(loops[level - 1]) > span(loop)) --level;
  if (level > 0) {
    Loop& inner = loops[level - 1];
    const bool shifts = (inner.right | inner.left | loop.right | loop.left) != 0;
    if (!shifts && loop.to == inner.to * inner.count && loop.from == inner.from * inner.count) {
      inner.count *= loop.count;
      return;
    }
  }
  std::copy_backward(loops.begin() + level, loops.begin() + depth, loops.begin() + depth + 1);
  loops[level] = loop;
  ++depth;
}

void combine(Vectors vectors, const Sweep& sweep) {
  run_nest(vectors, sweep, [mask = sweep.mask](Word word, Word right, Word left) {
    return (word >> right & mask) << left;
  });
}

void detect(Vectors vectors, const Sweep& sweep) {
  run_nest(vectors, sweep, [](Word word, Word, Word left) { return Word{word != 0} << left; });
}

void transpose(Vectors vectors, const Sweep& sweep, Loop rows, Loop columns) {
  compiled_for(vectors, [&] {
    for_each_place(sweep, 0, [rows, columns, to = sweep.to, from = sweep.from](const Place& place) {
      Block block;
      Word any = 0;
      for (std::size_t row = 0; row < rows.count; ++row) {
        any |= block[row] = from[place.from + row * rows.from];
      }
      if (any == 0) return;
      std::fill(block.begin() + rows.count, block.end(), 0);
      transpose_block(block);
      for (std::size_t column = 0; column < columns.count; ++column) {
        to[place.to + column * columns.to] |= block[place.right + column] << place.left;
      }
    });
  });
}

std::uint64_t count_bits(Vectors vectors, const Sweep& sweep) {
  return compiled_for(vectors, [&] {
    const Loop inner = loop_at(sweep, 0);
    const Word mask = sweep.mask << sweep.right;
    std::uint64_t bits = 0;
    for_each_place(sweep, 1, [&](const Place& place) {
      for (std::size_t turn = 0; turn < inner.count; ++turn) {
        bits += std::popcount(sweep.from[place.from + turn * inner.from] & mask);
      }
    });
    return bits;
  });
}

std::uint64_t harvest(Vectors vectors, const Word* next, Word* frontier, Word* visited,
                      std::size_t words) {
  return compiled_for(vectors, [=] {
    std::uint64_t bits = 0;
    for (std::size_t at = 0, end = words; at < end; ++at) {
      const Word fresh = (next[at] | frontier[at]) & ~visited[at];
      visited[at] |= fresh;
      frontier[at] = fresh;
      bits += std::popcount(fresh);
    }
    return bits;
  });
}

void toggle(Vectors vectors, Word* to, const Word* from, std::size_t words) {
  compiled_for(vectors, [=] {
    for (std::size_t at = 0, end = words; at < end; ++at) to[at] ^= from[at];
  });
}

bool overlap(Vectors vectors, const Word* one, const Word* other, std::size_t words) {
  return compiled_for(vectors, [=] {
    Word common = 0;
    for (std::size_t at = 0; at < words; ++at) common |= one[at] & other[at];
    return common != 0;
  });
}

}  // namespace fewest::jugs::planes
