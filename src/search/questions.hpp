// What mazes and games are asked beside the fewest moves: the number of shortest routes, and the
// questions of a check.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "base/verdict.hpp"
#include "fewest/options.hpp"

namespace fewest::search {

/// How many distinct sequences of the fewest moves win.
struct RouteCount {
  /// `none` if the count is known.
  Stop stop = Stop::none;
  /// In decimal: "0" when unsolvable, empty when stopped.
  std::string count = "0";
};

template <class Solution>
struct Answer {
  Solution solution;
  /// If it was asked for, and the level is solved or unsolvable.
  std::optional<RouteCount> count;

  /// What the whole question came to: a limit on the count alone stops it too.
  Outcome outcome() const {
    return count && count->stop != Stop::none ? Outcome::stopped : solution.outcome;
  }
};

/// The shortest win, or at a limit the best one that is known. Empty if there is none.
const auto& best_win(const auto& solution) {
  return solution.outcome == Outcome::stopped ? solution.best_route : solution.route;
}

/// Each is answered, or left unknown, on its own. A game has only `win`, `soft_lock` and `rules`.
enum class Question : std::uint8_t { win, soft_lock, reach, keys, doors, unmatched, rules };

/// Why a question is left out.
enum class Omission : std::uint8_t {
  /// It cannot be decided under the level's rules, as where a key can be a loss.
  rules,
  /// It took more steps than a check gives it unless it is exhaustive.
  effort,
};

struct OpenQuestions {
  /// The questions that met a limit.
  std::map<Question, Stop> unknown;
  /// These do not bear on the verdict.
  std::map<Question, Omission> left_out;

  bool is_answered(Question question) const {
    return !unknown.contains(question) && !left_out.contains(question);
  }
};

Verdict verdict_of(const OpenQuestions& check, const auto& findings) {
  const auto is_fault = [](const auto& finding) { return finding.severity == Severity::fault; };
  if (std::ranges::any_of(findings, is_fault)) return Verdict::fault;
  return check.unknown.empty() ? Verdict::fine : Verdict::unknown;
}

struct CheckOptions {
  /// Otherwise a question that cannot change the verdict is left out once it has taken long.
  bool is_exhaustive = false;
  /// Called at most once, when it is known if there is a fault while a slow question is still open.
  std::function<void(Verdict)> on_verdict;
};

}  // namespace fewest::search
