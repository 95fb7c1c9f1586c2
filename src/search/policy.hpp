// The kinds of finding, in mazes and in games, and which of them a designer takes for faults.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "base/verdict.hpp"

namespace fewest::search {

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
  bypassable_rule,
};

/// By FindingKind.
inline constexpr auto finding_names = std::to_array<std::string_view>(
    {"unsolvable", "soft-lock", "unmatched-on-route", "door-without-key", "key-without-door",
     "unreachable", "bypassable-door", "removable-key", "needed-key", "bypassable-rule"});

constexpr std::string_view name_of(FindingKind kind) {
  return finding_names[static_cast<std::size_t>(kind)];
}

/// Whether a designer's words name the place of a finding: a maze's cell, or a game's rule.
using NamesPlace = std::function<bool(std::string_view words)>;

/// So that "x=4, y=3", "x 4, y 3" and "x4,y3" are one place.
inline std::string squeezed(std::string_view place) {
  std::string rest(place);
  std::erase_if(rest, [](char letter) { return letter == ' ' || letter == '='; });
  return rest;
}

/// What the designer has allowed and denied. What is allowed stays so, even if it is denied too.
struct Policy {
  /// Each with the words for a place, or with none for anywhere.
  std::set<std::pair<FindingKind, std::string>> allowed;
  std::set<FindingKind> denied;

  bool allows(FindingKind kind, const NamesPlace& names_place) const {
    return std::ranges::any_of(allowed, [&](const auto& allowance) {
      return allowance.first == kind && (allowance.second.empty() || names_place(allowance.second));
    });
  }
  bool allows_anywhere(FindingKind kind) const { return allowed.contains({kind, ""}); }
  /// Whether a note of this kind can be a fault.
  bool denies(FindingKind kind) const { return denied.contains(kind) && !allows_anywhere(kind); }

  /// `is_fault` is what holds where the finding is neither allowed nor denied.
  Severity severity(FindingKind kind, const NamesPlace& names_place, bool is_fault = false) const {
    if (allows(kind, names_place)) return Severity::allowed;
    return is_fault || denies(kind) ? Severity::fault : Severity::note;
  }
};

}  // namespace fewest::search
