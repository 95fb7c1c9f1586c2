// The rules of the maze, written once, as a plain engine problem. It replays every route, and
// every fast solver is tested against a search of it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "maze/level.hpp"
#include "maze/route.hpp"

namespace fewest::maze {

class Rules {
 public:
  using Move = maze::Move;

  struct State {
    std::array<Cell, max_walkers> walkers{};
    /// The reusable keys that are held.
    KeySet keys = 0;
    /// One bit for each spent item: a key cell that was taken, or a lock that was opened.
    std::array<std::uint64_t, max_spent_items / 64> used{};

    bool operator==(const State&) const = default;
  };

  /// `level` must outlive the rules, and keep within the limits of level.hpp.
  explicit Rules(const Level& level);

  State start() const;
  bool is_goal(const State& state) const;

  /// Nothing where the move is barred or changes nothing.
  std::optional<State> after(const State& state, Move move) const;

  void successors(const State& state, auto&& emit) const {
    for (std::size_t walker = 0; walker < level_.starts.size(); ++walker) {
      for (const Direction direction : directions) {
        const Move move{static_cast<std::uint8_t>(walker), direction};
        if (const auto next = after(state, move)) emit(move, *next);
      }
    }
  }

  /// How many of a key are in hand: 0 or 1 of a reusable one.
  std::uint64_t in_hand(const State& state, KeyId key) const;

  /// Whether a spent key's cell is empty, or a spent door open.
  bool is_used(const State& state, Cell cell) const;

  const Level& level() const { return level_; }

 private:
  std::size_t item_at(Cell cell) const;

  const Level& level_;
  KeySet spent_;
  KeySet reusable_in_grid_ = 0;
  /// The cells of spent keys and locks, ascending; an item's index is its bit in State::used.
  std::vector<Cell> items_;
};

/// The cells of spent keys and the first cells of spent locks, ascending.
std::vector<Cell> spent_items(const Level& level);

}  // namespace fewest::maze
