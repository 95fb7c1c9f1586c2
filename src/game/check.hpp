// All that a designer asks of a game's level, and what a player asks in the middle of it.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "game/solve.hpp"
#include "search/policy.hpp"
#include "search/questions.hpp"

namespace fewest::game {

/// Only `unsolvable` is a fault unless it is denied, since most puzzles are meant to have a
/// soft-lock.
struct Finding {
  search::FindingKind kind = search::FindingKind::unsolvable;
  Severity severity = Severity::note;
  /// The shortest way into the soft-lock, or the shortest win that never fires the rule.
  Route route;
  /// An index into Source::rules.
  std::optional<std::size_t> rule;
};

/// A finding on a rule goes by the rule's line. Any other has no place.
search::NamesPlace names_of(const Game& game, std::optional<std::size_t> rule);

struct Check : search::OpenQuestions {
  Solution win;
  /// In the order of FindingKind, and then of the rules. A question that is open has those that
  /// were found by then.
  std::vector<Finding> findings;
  /// The replay of the way into the soft-lock.
  Play trap;

  /// Null if none is known.
  const Finding* soft_lock() const;
  Verdict verdict() const { return search::verdict_of(*this, findings); }
};

/// All the questions share the limits. Throws GameError.
Check check_level(const Game& game, const Board& board, const Options& limits = {},
                  const search::Policy& policy = {}, const search::CheckOptions& options = {});

/// The fewest inputs that win once these have been played. Throws GameError.
search::Solution<Input> solve_after(const Game& game, const Board& board, const Route& played,
                                    Options options = {});

}  // namespace fewest::game
