// The questions of a check, answered from a list of every state of the Rules.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "fewest/state_numbers.hpp"
#include "maze/check/soft_lock.hpp"
#include "maze/model/rules.hpp"

namespace fewest::testing {

class AllStates {
 public:
  explicit AllStates(const maze::Level& level, bool plays_past_wins = false)
      : rules_(level), plays_past_wins_(plays_past_wins) {
    number(rules_.start(), 0);
    for (std::uint32_t id = 0; id < states_.size(); ++id) {
      const State state = state_of(id);
      if (!plays_on(state)) continue;
      rules_.successors(state, [&](maze::Move move, const State& next) {
        const maze::Cell entered = rules_.try_move(state, move)->entered;
        transitions_.push_back({id, number(next, facts_[id].depth + 1), entered});
      });
    }
    mark_winnable();
  }

  std::optional<std::uint64_t> shortest_win() const {
    for (std::uint32_t id = 0; id < states_.size(); ++id) {
      if (rules_.is_goal(states_[id])) return facts_[id].depth;
    }
    return std::nullopt;
  }

  std::optional<std::uint64_t> shortest_loss(const maze::AcceptsPlace& accepts = nullptr) const {
    for (const auto& [from, to, entered] : transitions_) {
      if (!facts_[from].can_win || facts_[to].can_win) continue;
      if (!accepts || !accepts(rules_.level().lock_of(entered))) return facts_[from].depth + 1;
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
    for (std::uint32_t id = 0; id < states_.size(); ++id) {
      const State state = state_of(id);
      for (std::size_t walker = 0; walker < rules_.level().starts.size(); ++walker) {
        const maze::Cell from = rules_.walker(state, walker);
        cells[from] = true;
        // Pressing a button or entering a teleport counts even where it changes nothing.
        for (const maze::Direction direction : maze::directions) {
          const auto made = rules_.try_move(state, {static_cast<std::uint8_t>(walker), direction});
          for (maze::Cell at = from; made && plays_on(state) && at != made->entered;) {
            cells[at = grid.next_to(at, direction)] = true;
          }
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
    std::uint32_t from = 0, to = 0;
    maze::Cell entered = 0;
  };

  State state_of(std::uint32_t id) const { return {states_[id].begin(), states_[id].end()}; }

  bool plays_on(const State& state) const { return plays_past_wins_ || !rules_.is_goal(state); }

  std::uint32_t number(const State& state, std::uint32_t depth) {
    const auto [id, is_new] = states_.insert(state);
    if (is_new) facts_.push_back({depth, rules_.is_goal(state)});
    return id;
  }

  bool can_win(const State& state) const { return facts_[states_.find(state)].can_win; }

  /// A backward flood from the wins, along a linked list of the transitions into each state.
  void mark_winnable() {
    std::vector<std::uint32_t> first(states_.size(), none), next(transitions_.size());
    for (std::uint32_t index = 0; index < transitions_.size(); ++index) {
      next[index] = std::exchange(first[transitions_[index].to], index);
    }
    std::vector<std::uint32_t> pending;
    for (std::uint32_t id = 0; id < states_.size(); ++id) {
      if (facts_[id].can_win) pending.push_back(id);
    }
    for (std::size_t done = 0; done < pending.size(); ++done) {
      for (std::uint32_t index = first[pending[done]]; index != none; index = next[index]) {
        const std::uint32_t from = transitions_[index].from;
        if (!std::exchange(facts_[from].can_win, true)) pending.push_back(from);
      }
    }
  }

  maze::Rules rules_;
  bool plays_past_wins_;
  /// All in the order of a breadth-first search.
  StateNumbers<State> states_;
  std::vector<Facts> facts_;
  std::vector<Transition> transitions_;
};

/// What the search under test finds, in a level without crates or crumbling floor.
inline maze::SoftLock shortest_soft_lock(const maze::Level& level,
                                         const maze::AcceptsPlace& accepts = nullptr,
                                         const maze::graph::Tuning& tuning = {},
                                         maze::SoftLock* unproved = nullptr) {
  Budget budget(Options{});
  const maze::Task task(level, budget);
  maze::SoftLock first;
  const auto find = [&] {
    return find_soft_lock(task, maze::SoftLock::Cause::walk, accepts, tuning, budget, first);
  };
  const maze::SoftLock found = find();
  if (unproved != nullptr) *unproved = first;
  return found.is_shortest ? found : find();
}

}  // namespace fewest::testing
