// The problems that cross a grid of floor and wall from its top left corner to its bottom right,
// with a power that may be used a few times. They teach what the key mazes do: the state is the
// cell together with what the walker has left.
#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include "judge/builtin/case.hpp"
#include "judge/builtin/context.hpp"

namespace fewest::judge {

enum class Power : std::uint8_t { none, break_wall, knight_jump };

/// An engine problem.
struct Crossing {
  struct State {
    std::uint32_t cell;
    std::uint32_t used;

    bool operator==(const State&) const = default;
  };
  /// A move is known by the states on either side of it.
  using Move = bool;

  /// `cells` holds '.' and '#', and must outlive the problem.
  Crossing(const CharGrid& cells, Power kind, std::uint64_t allowed);

  static State start() { return {0, 0}; }
  bool is_goal(State state) const { return state.cell + 1 == grid.cells.size(); }
  std::uint64_t rank_count() const { return (std::uint64_t{uses} + 1) * grid.cells.size(); }
  std::uint64_t rank(State state) const { return state.used * grid.cells.size() + state.cell; }

  /// Emits whether the move uses the power, and the state after it.
  void successors(State state, auto&& emit) const {
    const auto enter = [&](int cell, bool uses_power) {
      emit(uses_power, State{static_cast<std::uint32_t>(cell), state.used + uses_power});
    };
    const int from = static_cast<int>(state.cell);
    const bool has_power = state.used < uses;
    grid.for_each_neighbour(from, [&](int next) {
      const bool is_wall = grid.cells[next] == '#';
      if (!is_wall || (has_power && power == Power::break_wall)) enter(next, is_wall);
    });
    if (!has_power || power != Power::knight_jump) return;
    for (const auto& [down, right] : knight_jumps) {
      const int row = from / grid.columns + down;
      const int column = from % grid.columns + right;
      const bool is_inside = row >= 0 && row < grid.rows && column >= 0 && column < grid.columns;
      if (is_inside && grid.at(row, column) == '.') enter(row * grid.columns + column, true);
    }
  }

  static constexpr auto knight_jumps = std::to_array<std::pair<int, int>>(
      {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}});

  const CharGrid& grid;
  Power power;
  std::uint32_t uses;
};

/// What a judge's crossings may hold. Where its input gives the number of uses, that is a case's
/// one number; elsewhere it is fixed.
struct CrossingStyle {
  bool has_number() const { return min_uses != max_uses; }
  std::uint64_t uses_in(const Case& test) const {
    return has_number() ? test.numbers.at(0) : max_uses;
  }
  /// The case must outlive the result.
  Crossing crossing_of(const Case& test) const { return {test.maze, power, uses_in(test)}; }
  Case case_of(CharGrid grid, std::uint64_t uses) const;
  bool allows(const Case& test) const;

  /// The number that the judge wants for a route of so many moves.
  Length answer_for(Length moves) const { return moves && counts_cells ? *moves + 1 : moves; }
  Length solve(const Case& test, JudgeContext& context) const;

  /// The rows in the judge's digits, with `between` between two cells, each with its line end.
  std::string rows_text(const CharGrid& grid, std::string_view between = "") const;

  Power power = Power::none;
  int min_side = 1;
  int max_side = 0;
  std::uint64_t min_uses = 0;
  std::uint64_t max_uses = 0;
  char wall = '1';
  /// Whether the answer counts the cells of the route, both ends included, and not its moves.
  bool counts_cells = false;
  bool always_solvable = false;
};

/// The fewest moves. The search has no limits of its own.
Length length_of(const Crossing& crossing);

}  // namespace fewest::judge
