// A judge's input as data, for generating and shrinking, and the two kinds of grid that it may
// hold: a maze with keys, and a grid that is crossed from corner to corner.
#pragma once

#include <limits>
#include <utility>

#include "judge/builtin/char_grid.hpp"

namespace fewest::judge {

/// One test case of any problem.
struct Case {
  /// Capacities and amounts in the order of the input, or a maze's deadline.
  std::vector<std::uint64_t> numbers;
  /// It has no cells in a problem of numbers alone.
  CharGrid maze;
  /// The keys held from the start.
  std::string held;
};

/// What one run of a program reads. Most problems take one case.
using Input = std::vector<Case>;

/// What a judge's mazes may hold, and how it spells them.
struct MazeStyle {
  enum class Objective : std::uint8_t {
    exit,
    /// The keys are the first letters, each once, with at most one door each.
    all_keys,
    /// There is no start: the walker comes from outside, and each exit is a document.
    documents,
  };

  int letters() const { return static_cast<int>(keys.size()); }
  maze::Goal goal() const {
    return objective == Objective::all_keys ? maze::Goal::keys : maze::Goal::exit;
  }
  bool allows(const Case& test) const;
  /// The letters of its keys in the standard notation.
  std::string key_letters() const { return std::string(alphabet.substr(0, keys.size())); }

  /// The grid in the judge's characters.
  std::string text_of(CharGrid grid) const;

  Objective objective = Objective::exit;
  int min_side = 1;
  int max_side = 0;
  /// What the judge calls the keys a, b, c and so on.
  std::string_view keys = alphabet;
  char wall = '#';
  char start = '@';
  /// It is zero where there are no exits.
  char exit = 0;
  int min_exits = 0;
  int max_exits = std::numeric_limits<int>::max();
  bool every_key_has_a_door = false;
  bool walled_round = false;
  bool always_solvable = false;
  /// A case's one number is the move by which it is too late.
  bool has_deadline = false;
};

enum class Power : std::uint8_t { none, break_wall, knight_jump };

/// An engine problem: to cross a grid of floor and wall from its top left corner to its bottom
/// right, with a power that may be used a few times.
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

  /// The grid in the judge's digits.
  std::string text_of(const CharGrid& grid) const {
    return grid.text(".#", wall == '1' ? "01" : "10", between_cells, between_rows);
  }

  Power power = Power::none;
  int min_side = 1;
  int max_side = 0;
  std::uint64_t min_uses = 0;
  std::uint64_t max_uses = 0;
  char wall = '1';
  std::string_view between_cells;
  std::string_view between_rows = "\n";
  /// Whether the answer counts the cells of the route, both ends included, and not its moves.
  bool counts_cells = false;
  bool always_solvable = false;
};

/// The fewest moves. The search has no limits of its own.
Length length_of(const Crossing& crossing);

}  // namespace fewest::judge
