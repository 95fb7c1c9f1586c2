// Tests 64 bytes, eight to a word.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

namespace fewest::maze {

static_assert(std::endian::native == std::endian::little);

constexpr std::uint64_t each_byte(std::uint8_t byte) { return 0x0101010101010101U * byte; }

/// One bit for each of 64 bytes: `mark` gives it as bit 0 of that byte in a word of eight.
template <class Byte, class Mark>
std::uint64_t bits_of(const Byte* block, Mark mark) {
  static_assert(sizeof(Byte) == 1);
  std::uint64_t bits = 0;
#pragma GCC unroll 8
  for (unsigned first = 0; first < 64; first += 8) {
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, block + first, sizeof bytes);
    bits |= ((mark(bytes) & each_byte(1)) * 0x0102040810204080U >> 56) << first;
  }
  return bits;
}

}  // namespace fewest::maze
