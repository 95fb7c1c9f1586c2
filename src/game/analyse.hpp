// The third phase: the rules of a game and one board become a Task, which holds only what can
// happen on that board.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "game/lower.hpp"
#include "game/plane.hpp"
#include "game/reach.hpp"
#include "game/rules.hpp"

namespace fewest::game {

/// Turns with no input that the game may play and a task does not, since what causes them was
/// dropped. The step makes sure that they would change nothing.
enum class HiddenTurns : std::uint8_t {
  none,
  /// After an `again` in a turn that changed nothing but, perhaps, decoration.
  after_again,
  /// Between any two moves.
  any_time
};

struct Task {
  Prelude prelude;
  /// The objects of each layer.
  std::vector<std::vector<ObjectId>> layers;
  Rules rules;
  Grid start;
  Reach reach;

  /// Whether drop_decoration() has been at it.
  bool is_reduced = false;
  /// If so, by layer and by Value: the first object that nothing which bears can tell from it.
  std::vector<std::vector<Value>> representatives;
  HiddenTurns hidden_turns = HiddenTurns::none;
  /// That of a random rule that was dropped as decoration.
  std::optional<Line> dropped_chance;

  /// All the commands that a rule may give.
  Commands commands() const;
  /// That of the first random rule.
  std::optional<Line> chance() const;
};

/// Fills in the background, and drops the rules that never do anything. Throws GameError if the
/// board is too large.
Task analyse(const Game& game, const Board& board, const Heartbeat& heartbeat);

/// The same again, after the task's rules or its start were changed.
void reanalyse(Task& task, const Heartbeat& heartbeat);

}  // namespace fewest::game
