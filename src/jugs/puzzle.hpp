// A water jug puzzle and its goal.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/uint128.hpp"

namespace fewest::jugs {

using Amount = std::uint64_t;
/// One for each jug.
using Amounts = std::vector<Amount>;
/// Water poured along a route: up to 4 * 10^18 moves of up to 10^18 each.
using Water = Uint128;

/// Within these limits, all the jugs together hold less than 2^64.
inline constexpr std::size_t max_jugs = 16;
inline constexpr Amount max_capacity = 1'000'000'000'000'000'000;

/// Every function here expects the limits above, and a start that fits its jugs.
struct Puzzle {
  /// Empty jugs, with a tap.
  explicit Puzzle(Amounts jugs) : capacities(std::move(jugs)), start(capacities.size()) {}

  std::size_t size() const { return capacities.size(); }

  Amounts capacities;
  Amounts start;
  /// Without a tap, jugs are neither filled nor emptied: the only move is a pour.
  bool tap = true;
};

/// For each jug the amount that it must hold, or nothing if any will do.
using WantedAmounts = std::vector<std::optional<Amount>>;

struct Goal {
  enum class Kind : std::uint8_t { any, exactly, total };

  /// Some jug holds `amount`.
  static Goal any(Amount amount) { return {Kind::any, amount, {}}; }
  /// `amounts` has an entry for each jug.
  static Goal exactly(WantedAmounts amounts) { return {Kind::exactly, 0, std::move(amounts)}; }
  /// The jugs hold `amount` together.
  static Goal total(Amount amount) { return {Kind::total, amount, {}}; }

  bool is_met(std::span<const Amount> held) const;
  /// Where the goal turns on what `jug` holds, while the others hold `rest` in all, no amount but
  /// this one meets it.
  Amount wanted_in(std::size_t jug, Amount rest) const;

  Kind kind = Kind::any;
  Amount amount = 0;
  WantedAmounts amounts;
};

Amount sum_of(std::span<const Amount> amounts);

std::string to_decimal(Water water);

}  // namespace fewest::jugs
