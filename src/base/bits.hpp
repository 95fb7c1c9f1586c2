// Sets of small numbers as bits, in one word or in a row of words.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

namespace fewest {

/// The numbers of the bits that are set, ascending: `for (const KeyId key : SetBits{keys})`.
struct SetBits {
  std::uint64_t rest;

  constexpr SetBits begin() const { return *this; }
  static constexpr SetBits end() { return {0}; }
  constexpr std::uint8_t operator*() const {
    return static_cast<std::uint8_t>(std::countr_zero(rest));
  }
  constexpr void operator++() { rest &= rest - 1; }
  constexpr bool operator==(const SetBits&) const = default;
};

constexpr bool is_subset(std::uint64_t part, std::uint64_t whole) { return (part & ~whole) == 0; }

/// 2^64 divided by the golden ratio, for multiplicative hashing.
inline constexpr std::uint64_t hash_factor = 0x9E3779B97F4A7C15;

using Bit = std::uint32_t;
using Words = std::span<std::uint64_t>;
using ConstWords = std::span<const std::uint64_t>;

inline bool has_bit(ConstWords words, Bit bit) { return (words[bit / 64] >> bit % 64 & 1U) != 0; }
inline void set_bit(Words words, Bit bit) { words[bit / 64] |= std::uint64_t{1} << bit % 64; }
inline void flip_bit(Words words, Bit bit) { words[bit / 64] ^= std::uint64_t{1} << bit % 64; }

/// The number in `width` bits, 1 to 64 of them, that begin with `first`.
inline std::uint64_t bits_at(ConstWords words, Bit first, Bit width) {
  std::uint64_t value = words[first / 64] >> first % 64;
  if (first % 64 + width > 64) value |= words[first / 64 + 1] << (64 - first % 64);
  return value & ~std::uint64_t{0} >> (64 - width);
}

/// The bits from `first` up to `end`.
struct BitRange {
  Bit first = 0;
  Bit end = 0;

  Bit size() const { return end - first; }
  bool contains(Bit bit) const { return bit - first < size(); }

  /// Those of them that lie in one word.
  std::uint64_t mask(std::size_t word) const {
    const auto below = [word](Bit bit) {
      const std::size_t count = bit - std::min<std::size_t>(bit, 64 * word);
      return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
    };
    return below(end) & ~below(first);
  }

  Bit count_in(ConstWords words) const {
    Bit count = 0;
    for (std::size_t word = first / 64; 64 * word < end; ++word) {
      count += std::popcount(words[word] & mask(word));
    }
    return count;
  }

  void set_in(Words words) const {
    for (std::size_t word = first / 64; 64 * word < end; ++word) words[word] |= mask(word);
  }
};

}  // namespace fewest
