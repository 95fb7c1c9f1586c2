// All that a designer asks of a game's level, and which of the findings are faults.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "base/verdict.hpp"
#include "game/solve.hpp"

namespace fewest::game {

enum class FindingKind : std::uint8_t { unsolvable, soft_lock, bypassable_rule };

/// By FindingKind.
inline constexpr auto finding_names =
    std::to_array<std::string_view>({"unsolvable", "soft-lock", "bypassable-rule"});

constexpr std::string_view name_of(FindingKind kind) {
  return finding_names[static_cast<std::size_t>(kind)];
}

/// What the designer has allowed and denied. Otherwise only a level that cannot be won has a fault,
/// since most puzzles are meant to have a soft-lock.
struct Policy {
  /// Each with the line of a rule, or with 0 for anywhere.
  std::set<std::pair<FindingKind, Line>> allowed;
  std::set<FindingKind> denied;

  Severity severity(FindingKind kind, Line line = 0) const;
};

struct Finding {
  FindingKind kind = FindingKind::unsolvable;
  Severity severity = Severity::note;
  /// The shortest way into the soft-lock, or the shortest win that never fires the rule.
  Route route;
  /// An index into Source::rules.
  std::optional<std::size_t> rule;
};

enum class Question : std::uint8_t { win, soft_lock, rules };

struct Check {
  Solution win;
  /// In the order of FindingKind, and then of the rules. A question that is open has those that
  /// were found by then.
  std::vector<Finding> findings;
  /// The questions that met a limit.
  std::map<Question, Stop> unknown;
  /// Those that cannot change the verdict, and took more steps than such a question is given.
  std::set<Question> left_out;

  bool is_answered(Question question) const {
    return !unknown.contains(question) && !left_out.contains(question);
  }
  /// Null if none is known.
  const Finding* soft_lock() const;
  Verdict verdict() const;
};

/// All the questions share the limits. If it `is_exhaustive`, none is left out. Throws GameError.
Check check_level(const Game& game, const Board& board, const Options& limits = {},
                  const Policy& policy = {}, bool is_exhaustive = false);

}  // namespace fewest::game
