// An unsigned integer of 128 bits, which standard C++ lacks. It wraps round like the built-in ones.
#pragma once

#include <compare>
#include <cstdint>
#include <limits>

namespace fewest {

class Uint128 {
 public:
  constexpr Uint128(std::uint64_t low = 0) : low_(low) {}

  /// The low 64 bits.
  constexpr explicit operator std::uint64_t() const { return low_; }

  friend constexpr std::strong_ordering operator<=>(const Uint128&, const Uint128&) = default;

  friend constexpr Uint128 operator+(Uint128 one, Uint128 other) {
    const std::uint64_t low = one.low_ + other.low_;
    return {one.high_ + other.high_ + (low < one.low_ ? 1 : 0), low};
  }

  friend constexpr Uint128 operator-(Uint128 one, Uint128 other) {
    return {one.high_ - other.high_ - (one.low_ < other.low_ ? 1 : 0), one.low_ - other.low_};
  }

  friend constexpr Uint128 operator*(Uint128 one, std::uint64_t factor) {
    constexpr std::uint64_t half = 0xFFFF'FFFF;
    const std::uint64_t lowest = (one.low_ & half) * (factor & half);
    const std::uint64_t lower = (one.low_ >> 32) * (factor & half) + (lowest >> 32);
    const std::uint64_t middle = (one.low_ & half) * (factor >> 32) + (lower & half);
    const std::uint64_t carry = (one.low_ >> 32) * (factor >> 32) + (lower >> 32) + (middle >> 32);
    return {one.high_ * factor + carry, one.low_ * factor};
  }

  /// Long division, a bit at a time. The divisor must lie between 1 and 2^63.
  friend constexpr Uint128 operator/(Uint128 dividend, std::uint64_t divisor) {
    if (dividend.high_ == 0) return dividend.low_ / divisor;
    Uint128 quotient(dividend.high_ / divisor, 0);
    std::uint64_t rest = dividend.high_ % divisor;
    for (int bit = 63; bit >= 0; --bit) {
      rest = 2 * rest + (dividend.low_ >> bit & 1);
      if (rest < divisor) continue;
      rest -= divisor;
      quotient.low_ |= std::uint64_t{1} << bit;
    }
    return quotient;
  }

  friend constexpr std::uint64_t operator%(Uint128 dividend, std::uint64_t divisor) {
    return dividend.low_ - (dividend / divisor).low_ * divisor;
  }

 private:
  constexpr Uint128(std::uint64_t high, std::uint64_t low) : high_(high), low_(low) {}

  // The high word stands first, so that it is compared first.
  std::uint64_t high_ = 0;
  std::uint64_t low_;
};

}  // namespace fewest

/// With this the engine takes it as a part of a cost.
template <>
struct std::numeric_limits<fewest::Uint128> : std::numeric_limits<std::uint64_t> {
  static constexpr int digits = 128;
  static constexpr fewest::Uint128 max() { return fewest::Uint128() - 1; }
};
