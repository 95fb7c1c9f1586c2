// The questions of a check, answered from a list of every state of the Rules.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "fewest/detail/state_index.hpp"
#include "maze/analysis/soft_lock.hpp"
#include "maze/level.hpp"
#include "maze/rules.hpp"

namespace fewest::testing {

class PlainCheck {
 public:
  explicit PlainCheck(const maze::Level& level, bool plays_past_wins = false)
      : rules_(level), plays_past_wins_(plays_past_wins) {
    number(rules_.start(), 0);
    for (detail::Id id = 0; id < states_.size(); ++id) {
      const State& state = states_[id].state;
      if (!plays_on(state)) continue;
      rules_.successors(state, [&](maze::Move move, const State& next) {
        const maze::Cell entered = level.grid.next_to(state.walkers[move.walker], move.direction);
        transitions_.push_back({id, number(next, states_[id].data.depth + 1), entered});
      });
    }
    mark_winnable();
  }

  std::optional<std::uint64_t> shortest_win() const {
    for (detail::Id id = 0; id < states_.size(); ++id) {
      if (rules_.is_goal(states_[id].state)) return states_[id].data.depth;
    }
    return std::nullopt;
  }

  std::optional<std::uint64_t> shortest_loss(const maze::AcceptsPlace& accepts = nullptr) const {
    for (const auto& [from, to, entered] : transitions_) {
      if (!states_[from].data.can_win || states_[to].data.can_win) continue;
      if (!accepts || !accepts(rules_.level().lock_of(entered)))
        return states_[from].data.depth + 1;
    }
    return std::nullopt;
  }

  /// Whether the level can be won before the last move of a legal route, and not after it.
  bool ends_fatally(const maze::Route& route) const {
    State state = rules_.start();
    for (const maze::Move move : route) {
      if (!can_win(state)) return false;
      state = rules_.after(state, move).value();
    }
    return !can_win(state);
  }

  /// By Cell.
  std::vector<bool> reached() const {
    const maze::Grid& grid = rules_.level().grid;
    std::vector<bool> cells(grid.size());
    for (detail::Id id = 0; id < states_.size(); ++id) {
      const State& state = states_[id].state;
      for (std::size_t walker = 0; walker < rules_.level().starts.size(); ++walker) {
        const maze::Cell from = state.walkers[walker];
        cells[from] = true;
        // Pressing a button or entering a teleport counts even where it changes nothing.
        for (const maze::Direction direction : maze::directions) {
          const maze::Cell to = grid.next_to(from, direction);
          const bool may_go = !is_one_way(grid[from]) || arrow_of(grid[from]) == direction;
          const bool is_device = is_button(grid[to]) || grid[to] == maze::Tile::teleport;
          if (is_device && may_go && plays_on(state)) cells[to] = true;
        }
      }
    }
    return cells;
  }

  std::uint64_t states() const { return states_.size(); }

 private:
  using State = maze::Rules::State;

  struct Facts {
    std::uint32_t depth = 0;
    bool can_win = false;
  };

  struct Transition {
    detail::Id from = 0, to = 0;
    maze::Cell entered = 0;
  };

  bool plays_on(const State& state) const { return plays_past_wins_ || !rules_.is_goal(state); }

  detail::Id number(const State& state, std::uint32_t depth) {
    const auto [id, is_new] = states_.insert(state, detail::hash_of(rules_, state));
    if (is_new) states_[id].data = {depth, rules_.is_goal(state)};
    return id;
  }

  bool can_win(const State& state) const {
    return states_[states_.find(state, detail::hash_of(rules_, state))].data.can_win;
  }

  /// A backward flood from the wins, along a linked list of the transitions into each state.
  void mark_winnable() {
    std::vector<detail::Id> first(states_.size(), detail::no_id), next(transitions_.size());
    for (detail::Id index = 0; index < transitions_.size(); ++index) {
      next[index] = std::exchange(first[transitions_[index].to], index);
    }
    std::vector<detail::Id> pending;
    for (detail::Id id = 0; id < states_.size(); ++id) {
      if (states_[id].data.can_win) pending.push_back(id);
    }
    for (std::size_t done = 0; done < pending.size(); ++done) {
      for (detail::Id index = first[pending[done]]; index != detail::no_id; index = next[index]) {
        const detail::Id from = transitions_[index].from;
        if (!std::exchange(states_[from].data.can_win, true)) pending.push_back(from);
      }
    }
  }

  maze::Rules rules_;
  bool plays_past_wins_;
  Options options_;
  Budget budget_{options_};
  /// Both in the order of a breadth-first search.
  detail::StateIndex<maze::Rules, Facts> states_{rules_, budget_};
  std::vector<Transition> transitions_;
};

}  // namespace fewest::testing
