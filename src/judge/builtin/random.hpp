// Random numbers that are the same for a seed on every platform, as the standard library's
// distributions and shuffle are not. Draw at most once in an expression: the order in which
// arguments are evaluated differs between compilers.
#pragma once

#include <concepts>
#include <cstdint>
#include <iterator>
#include <type_traits>
#include <utility>

namespace fewest::judge {

/// SplitMix64.
class Random {
 public:
  /// The streams of one seed are unrelated.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(mix(mix(seed) + stream)) {}

  template <std::integral Integer>
  Integer below(Integer bound) {
    state_ += 0x9E3779B97F4A7C15;
    return static_cast<Integer>(mix(state_) % static_cast<std::uint64_t>(bound));
  }

  /// Both ends are included.
  template <std::integral Integer>
  Integer between(std::type_identity_t<Integer> low, Integer high) {
    return low + below<Integer>(high - low + 1);
  }

  bool one_in(int count) { return below(count) == 0; }

  auto pick(const auto& items) { return items[below(std::size(items))]; }

  void shuffle(auto& items) {
    for (auto left = std::size(items); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  static constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
  }

  std::uint64_t state_;
};

}  // namespace fewest::judge
