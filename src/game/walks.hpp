// Macro moves: a whole walk, and the step at its end that does something.
//
// A step is quiet if no rule can match while it is made, for it then moves the one player and no
// more. The rules are matched once, on the board without the player. A pattern gives the cells
// where the player would complete it, as a pattern of its own that lacks the tests of the player's
// cell.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "game/step.hpp"

namespace fewest::game {

/// For one thread.
class Walks {
 public:
  using State = std::vector<std::uint64_t>;

  /// Nothing unless the level has one player, and no turn but those that a move begins.
  static std::optional<Walks> of(const Program& program);

  /// A cell that quiet steps lead to.
  struct Stop {
    CellId cell = 0;
    std::uint32_t distance = 0;
    /// The last of them, and the index of the stop where it began.
    Input input = Input::up;
    std::uint32_t previous = 0;
    /// A bit for each input that may do more than move the player from here.
    std::uint8_t loud_inputs = 0;
  };

  /// The stops, nearest first. The first is the state itself, and the only one if it has no player.
  /// A step that wins is loud. This uses the stepper.
  const std::vector<Stop>& flood(const State& state, Stepper& stepper);

  // These are about the last flood.

  /// The state with the player at a stop.
  const State& state_at(std::size_t stop);
  /// Whether walking alone comes to this state, in no more than `distance` moves.
  bool walks_to(ConstWords state, std::uint32_t distance) const;
  std::vector<Input> route_to(std::size_t stop) const;

 private:
  /// Where it matches, the player would complete a pattern by standing `offset` cells further on.
  struct Probe {
    Program::Pattern pattern;
    std::int32_t offset = 0;
  };

  struct Trigger {
    const Program::Rewrite* rewrite = nullptr;
    /// For each of the rule's patterns.
    std::vector<std::vector<Probe>> probes;
  };

  /// For each input, and then for the late rules.
  using Triggers = std::array<std::vector<Trigger>, movement_count>;
  static constexpr std::size_t late = movement_count - 1;

  Walks(const Program& program, const Field& field, const Family& family);

  std::vector<Trigger> triggers_of(const Program::Schedule& schedule, Content player) const;
  void find_loud_cells(const std::vector<Trigger>& triggers, const Stepper& stepper, Plane& loud);
  void walk(const Stepper& stepper);
  void stop_at_win(Stepper& stepper);
  std::uint64_t field_in(ConstWords state) const;
  std::uint64_t field_mask() const;

  const Program* program_;
  /// The player's.
  Field field_;
  LayerId layer_;
  /// Where the player stands can decide a win condition.
  bool player_counts_ = false;
  /// By the object that the player is.
  std::map<Value, Triggers> triggers_;

  State state_;
  Value player_ = 0;
  std::vector<Stop> stops_;
  /// By cell: the index of its stop plus one, or 0.
  std::vector<std::uint32_t> stop_numbers_;
  std::array<Plane, movement_count> loud_;
  Plane in_rule_;
  Plane in_pattern_;
};

}  // namespace fewest::game
