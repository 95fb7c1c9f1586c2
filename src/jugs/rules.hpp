// The rules, written once. Routes are replayed by them, and every fast solver is tested against
// them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "jugs/puzzle.hpp"

namespace fewest::jugs {

/// Water goes from one place to another. A fill comes from the tap; emptying goes to the drain.
struct Move {
  static constexpr std::uint8_t outside = 0xFF;

  static constexpr Move fill(std::size_t jug) { return pour(outside, jug); }
  static constexpr Move empty(std::size_t jug) { return pour(jug, outside); }
  static constexpr Move pour(std::size_t from, std::size_t to) {
    return {static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(to)};
  }

  bool is_fill() const { return from == outside; }
  bool is_empty() const { return to == outside; }
  bool is_pour() const { return !is_fill() && !is_empty(); }
  Move reversed() const { return {to, from}; }
  /// The same move where each jug goes by `numbers[jug]`.
  Move renumbered(std::span<const std::size_t> numbers) const {
    return pour(is_fill() ? outside : numbers[from], is_empty() ? outside : numbers[to]);
  }
  bool operator==(const Move&) const = default;

  std::uint8_t from = outside;
  std::uint8_t to = outside;
};

/// How much water the move shifts: until its source is empty or its target full.
inline Amount flow(std::span<const Amount> capacities, std::span<const Amount> held, Move move) {
  if (move.is_empty()) return held[move.from];
  const Amount room = capacities[move.to] - held[move.to];
  return move.is_fill() ? room : std::min(room, held[move.from]);
}

/// Makes the move, and returns its flow.
inline Amount make_move(std::span<const Amount> capacities, std::span<Amount> held, Move move) {
  const Amount shifted = flow(capacities, held, move);
  if (!move.is_fill()) held[move.from] -= shifted;
  if (!move.is_empty()) held[move.to] += shifted;
  return shifted;
}

/// Calls `visit(move, flow)` for each move that changes something.
void for_each_move(const Puzzle& puzzle, std::span<const Amount> held, auto&& visit) {
  const auto offer = [&](Move move) {
    if (const Amount shifted = flow(puzzle.capacities, held, move)) visit(move, shifted);
  };
  for (std::size_t jug = 0; jug < puzzle.size(); ++jug) {
    if (puzzle.tap) {
      offer(Move::fill(jug));
      offer(Move::empty(jug));
    }
    for (std::size_t other = 0; other < puzzle.size(); ++other) {
      if (other != jug) offer(Move::pour(jug, other));
    }
  }
}

/// Room for what the jugs of any puzzle hold; zero past its last jug.
using Holding = std::array<Amount, max_jugs>;

inline Holding holding_of(std::span<const Amount> amounts) {
  Holding held{};
  std::copy(amounts.begin(), amounts.end(), held.begin());
  return held;
}

/// The puzzle as a plain engine problem. `puzzle` and `goal` must outlive it.
struct Rules {
  using State = Holding;
  using Move = jugs::Move;

  State start() const { return holding_of(puzzle.start); }
  bool is_goal(const State& held) const { return goal.is_met({held.data(), puzzle.size()}); }

  void successors(const State& held, auto&& emit) const {
    for_each_move(puzzle, held, [&](Move move, Amount) {
      State next = held;
      make_move(puzzle.capacities, next, move);
      emit(move, next);
    });
  }

  const Puzzle& puzzle;
  const Goal& goal;
};

}  // namespace fewest::jugs
