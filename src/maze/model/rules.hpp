// The state of play, and what a step does to it. This is an engine problem, and every fast solver
// is tested against a search of it.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/bits.hpp"
#include "maze/model/items.hpp"
#include "maze/model/level_index.hpp"
#include "maze/model/route.hpp"
#include "maze/model/step.hpp"

namespace fewest::maze {

/// Something that happens in a move, besides walking.
struct Event {
  enum class Kind : std::uint8_t {
    /// The walker lands on the cell.
    teleport,
    /// The walker enters a door that is open to it, or opens one with a spent key.
    pass_door,
    unlock_door,
    /// From a key cell or a button that is not empty.
    take_key,
    /// The walker slides as far as the cell.
    slide,
    /// A crate comes to rest on the cell, or falls into it and fills it.
    push_crate,
    fill_hole,
    /// The floor falls behind the walker.
    crumble,
    switch_on,
    switch_off,
    drop_keys,
  };

  Kind kind;
  Cell cell;
  /// Those that are taken, switched or dropped.
  KeySet keys = 0;
};

class Rules {
 public:
  using Move = maze::Move;
  /// The inventory of items.hpp, and then cells, two to a word: the walkers', and the crates' in
  /// ascending order, with 0 for one that is gone.
  using State = std::vector<std::uint64_t>;

  /// `level` must outlive the rules.
  explicit Rules(const Level& level);

  const Level& level() const { return level_; }
  const LevelIndex& index() const { return index_; }
  const Items& items() const { return items_; }

  /// Under plain rules: the keys that are held from the start, and those that make no difference.
  KeySet keys_as_good_as_held() const {
    return items_.held_at_start() | ~(index_.doors | items_.goal_bits()[0]);
  }

  State start() const;
  bool is_goal(ConstWords state) const;

  Cell walker(ConstWords state, std::size_t walker) const { return cell_in(state, walker); }
  void place_walker(Words state, std::size_t walker, Cell cell) const {
    set_cell(state, walker, cell);
  }
  /// Where the crates are, ascending.
  std::vector<Cell> crates(ConstWords state) const;
  /// Whether the cell is a hole that is not filled, or crumbling floor that has become one.
  bool is_hole(ConstWords state, Cell cell) const;
  /// The state without its walkers.
  State without_walkers(ConstWords state) const;

  /// Nothing where the move is barred.
  std::optional<Step> try_move(ConstWords state, Move move) const {
    return step(level_, walker(state, move.walker), move.direction, World{*this, state});
  }

  /// Makes the step that `try_move` gave, and adds what happens to `events` unless that is null.
  void apply(Words state, Move move, Step made, std::vector<Event>* events = nullptr) const;

  /// Nothing where the move is barred or changes nothing.
  std::optional<State> after(const State& state, Move move) const;

  void for_each_move(auto&& visit) const {
    for (std::size_t walker = 0; walker < level_.starts.size(); ++walker) {
      for (const Direction direction : directions) {
        visit(Move{static_cast<std::uint8_t>(walker), direction});
      }
    }
  }

  void successors(const State& state, auto&& emit) const {
    State next;
    for_each_move([&](Move move) {
      const std::optional<Step> made = try_move(state, move);
      if (!made) return;
      next = state;
      apply(next, move, *made);
      if (next != state) emit(move, next);
    });
  }

 private:
  /// Answers a step's questions from a state.
  struct World {
    const Rules& rules;
    ConstWords state;

    Access access(Cell cell) const { return rules.items_.access(state, rules.items_.at(cell)); }
    bool bars_walker(Cell cell) const { return access(cell) == Access::shut || is_hole(cell); }
    bool bars_crate(Cell cell) const { return access(cell) != Access::open; }
    bool runs_out_of_keys(Cell from, Direction direction, Cell door) const;
    bool is_hole(Cell cell) const { return rules.is_hole(state, cell); }
    bool has_crate(Cell cell) const { return has(cell, rules.walkers_, rules.slots_); }
    bool has_walker(Cell cell) const { return has(cell, 0, rules.walkers_); }

    bool has(Cell cell, std::size_t slot, std::size_t end) const {
      while (slot != end && rules.cell_in(state, slot) != cell) ++slot;
      return slot != end;
    }
  };

  /// Adds to a list of events, if there is one.
  struct Log {
    std::vector<Event>* events;

    void operator()(Event::Kind kind, Cell cell, KeySet keys = 0) const {
      if (events != nullptr) events->push_back({kind, cell, keys});
    }
  };

  void push_crate(Words state, Cell crate, Direction direction, Log log) const;
  /// Enters the cells that lie between `from` and `end`.
  void slide_over(Words state, Cell from, Direction direction, Cell end, Log log) const;
  void enter(Words state, Cell cell, Log log) const;

  Cell cell_in(ConstWords state, std::size_t slot) const {
    return static_cast<Cell>(state[items_.words() + slot / 2] >> slot % 2 * 32);
  }
  void set_cell(Words state, std::size_t slot, Cell cell) const {
    state[items_.words() + slot / 2] ^= std::uint64_t{cell_in(state, slot) ^ cell} << slot % 2 * 32;
  }

  const Level& level_;
  LevelIndex index_;
  Items items_;
  std::size_t walkers_ = level_.starts.size();
  std::size_t slots_ = walkers_ + level_.crates.size();
};

}  // namespace fewest::maze
