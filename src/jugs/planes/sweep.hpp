// The loops over words in which the bit-plane kernel spends its time. They know nothing of jugs.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "jugs/puzzle.hpp"

namespace fewest::jugs::planes {

using Word = std::uint64_t;

/// The same loops are compiled for each.
enum class Vectors : std::uint8_t { portable, avx2 };

Vectors best_vectors();

/// What each of `count` turns adds to the pointers and the shifts of a Sweep.
struct Loop {
  std::size_t count;
  std::size_t to;
  std::size_t from;
  int right = 0;
  int left = 0;
};

/// A nest of loops round `*to |= (*from >> right & mask) << left`. What it reads and what it
/// writes do not overlap, so the loops may run in any order.
struct Sweep {
  /// Keeps the loops with the shortest strides innermost.
  void add(Loop loop);

  Word* to = nullptr;
  const Word* from = nullptr;
  Word mask = ~Word{0};
  int right = 0;
  int left = 0;
  std::size_t depth = 0;
  /// The innermost first.
  std::array<Loop, max_jugs + 1> loops;
};

void combine(Vectors vectors, const Sweep& sweep);

/// The same nest round `*to |= (*from != 0) << left`.
void detect(Vectors vectors, const Sweep& sweep);

/// The same nest round a transposition: up to 64 `rows` are read, one for each bit from `left` on,
/// and up to 64 `columns` are written, one for each bit from `right` on.
void transpose(Vectors vectors, const Sweep& sweep, Loop rows, Loop columns);

/// How many bits the nest would move. It writes nothing.
std::uint64_t count_bits(Vectors vectors, const Sweep& sweep);

/// Makes the frontier what is in it or in `next`, but not yet visited, and visits that. Returns
/// how many bits it has.
std::uint64_t harvest(Vectors vectors, const Word* next, Word* frontier, Word* visited,
                      std::size_t words);

/// `*to ^= *from`, for that many words.
void toggle(Vectors vectors, Word* to, const Word* from, std::size_t words);

/// Whether they have a bit in common.
bool overlap(Vectors vectors, const Word* one, const Word* other, std::size_t words);

}  // namespace fewest::jugs::planes
