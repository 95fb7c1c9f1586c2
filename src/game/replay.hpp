// Plays given inputs by all the rules, decoration too. No route is shown before it has come here.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "game/step.hpp"

namespace fewest::game {

using Route = std::vector<Input>;

/// "RRUX".
std::string letters_of(const Route& route);

/// The start of a play, or the end of one of its moves.
struct Moment {
  /// The moves that have been made.
  std::size_t played = 0;
  /// What Stepper::state() gave.
  std::vector<std::uint64_t> state;
  /// The indices into Source::rules of those that fired since the move began.
  std::vector<std::size_t> fired;
};

struct Play {
  /// How many of the inputs it took. A play ends at a win, and at a move that never settles.
  std::size_t played = 0;
  MoveEnd end = MoveEnd::settled;
  Board board;
  /// By Source::rules: whether it fired, at the start or in a move.
  std::vector<bool> fired;
  /// From the start to the end. Where all of them would take tens of megabytes, they are an evenly
  /// spread few.
  std::vector<Moment> moments;
  std::shared_ptr<const Program> program;
  /// Whether chance made a draw in it.
  bool has_drawn = false;

  Board board_at(const Moment& moment) const;
};

/// Throws GameError.
Play replay(const Game& game, const Board& board, const Route& route,
            const Heartbeat& heartbeat = {});

/// The replay of a route that was found with Keep::rules, and whose last move must come to `end`.
/// Throws GameError if decoration, which chance or real time made the search drop, never settles.
Play confirm(const Game& game, const Board& board, const Route& route, MoveEnd end);

/// Throws GameError if chance made a draw in this play of the route, and bears on the level. The
/// play could then have gone another way.
void refuse_chance(const Game& game, const Board& board, const Route& route, const Play& play);

}  // namespace fewest::game
