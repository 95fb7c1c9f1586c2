#pragma once

#include <bit>
#include <cstdint>

namespace fewest::maze {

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

}  // namespace fewest::maze
