// The kinds of finding, and which of them a designer takes for faults.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "base/verdict.hpp"
#include "maze/model/level.hpp"

namespace fewest::maze {

enum class FindingKind : std::uint8_t {
  unsolvable,
  soft_lock,
  unmatched_on_route,
  door_without_key,
  key_without_door,
  unreachable,
  bypassable_door,
  removable_key,
  needed_key,
};

/// By FindingKind.
inline constexpr auto finding_names = std::to_array<std::string_view>(
    {"unsolvable", "soft-lock", "unmatched-on-route", "door-without-key", "key-without-door",
     "unreachable", "bypassable-door", "removable-key", "needed-key"});

constexpr std::string_view name_of(FindingKind kind) {
  return finding_names[static_cast<std::size_t>(kind)];
}

/// What the designer has allowed and denied. What is allowed stays so, even if it is denied too.
class Policy {
 public:
  using IsPlace = std::function<bool(const Level&, Cell)>;

  /// A null `is_place` allows it anywhere.
  void allow(FindingKind kind, IsPlace is_place) {
    allowed_.push_back({kind, std::move(is_place)});
  }
  void deny(FindingKind kind) { denied_.insert(kind); }

  bool allows(FindingKind kind, const Level& level, Cell place) const {
    return std::any_of(allowed_.begin(), allowed_.end(), [&](const Allowance& allowance) {
      return allowance.kind == kind && (!allowance.is_place || allowance.is_place(level, place));
    });
  }
  bool allows_anywhere(FindingKind kind) const {
    return std::any_of(allowed_.begin(), allowed_.end(), [&](const Allowance& allowance) {
      return allowance.kind == kind && !allowance.is_place;
    });
  }
  /// Whether a note of this kind can be a fault.
  bool denies(FindingKind kind) const { return denied_.contains(kind) && !allows_anywhere(kind); }

  /// `by_default` is what the finding is where it is neither allowed nor denied.
  Severity severity(FindingKind kind, const Level& level, Cell place,
                    Severity by_default = Severity::note) const {
    if (allows(kind, level, place)) return Severity::allowed;
    return denies(kind) ? Severity::fault : by_default;
  }

 private:
  struct Allowance {
    FindingKind kind;
    IsPlace is_place;
  };

  std::vector<Allowance> allowed_;
  std::set<FindingKind> denied_;
};

}  // namespace fewest::maze
