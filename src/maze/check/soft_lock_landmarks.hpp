// What a player must still do to lose by wasting a key: landmarks for the search for a soft-lock.
//
// It follows the commitments from a state to every fatal one. Each asks for its lock to be opened,
// and if it uses the last key that can be had by then, for all those keys to be taken.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <functional>
#include <span>
#include <utility>

#include "maze/graph/winnability.hpp"

namespace fewest::maze {

class SoftLockLandmarks {
 public:
  /// `counts` says on which doors a key can count as wasted.
  SoftLockLandmarks(const graph::Regions& regions, std::function<bool(Vertex)> counts,
                    Budget& budget)
      : regions_(regions), counts_(std::move(counts)), budget_(budget) {}

  /// Alternative sets of bits of the first word. A play that loses without an irreversible step
  /// ends with one of these sets complete, so there are none if there is no such play. Once it has
  /// used up its share of the work, it asks for nothing.
  std::span<const KeySet> from(const graph::RegionState& state) {
    if (steps_left_ == 0) return nothing_;
    const std::uint64_t before = budget_.steps();
    const auto found = attempt(budget_, steps_left_, [&] { return &look_up(state, 0); });
    steps_left_ = found ? steps_left_ - (budget_.steps() - before) : 0;
    return found ? **found : nothing_;
  }

 private:
  /// Beyond this, two alternatives are merged into what they have in common.
  static constexpr std::size_t max_alternatives = 8;
  /// This keeps the stack small on a long chain of one-ways.
  static constexpr std::size_t max_lookahead = 64;
  /// Looking ahead only saves A* work, and A* can be quick where it is not.
  static constexpr std::uint64_t max_lookahead_steps = std::uint64_t{1} << 26;

  static void add_alternative(Vector<KeySet>& alternatives, KeySet added) {
    const auto asks_less = [&](KeySet other) { return is_subset(other, added); };
    if (std::any_of(alternatives.begin(), alternatives.end(), asks_less)) return;
    std::erase_if(alternatives, [&](KeySet other) { return is_subset(added, other); });
    if (alternatives.size() < max_alternatives) return alternatives.push_back(added);
    const auto likest =
        std::max_element(alternatives.begin(), alternatives.end(), [&](KeySet one, KeySet other) {
          return std::popcount(one & added) < std::popcount(other & added);
        });
    add_alternative(alternatives, *likest & added);
  }

  using Alternatives = Vector<KeySet>;

  const Alternatives& look_up(const graph::RegionState& state, std::size_t depth) {
    if (depth > max_lookahead) return nothing_;
    const auto [number, is_new] = number_state(closures_, closure_.identify(state));
    if (!is_new) return known_[number];
    known_.push_back(nothing_);
    if (!winnability_.can_win(state)) return known_[number];
    Alternatives found = follow_commitments(state, depth);
    return known_[number] = std::move(found);
  }

  Alternatives follow_commitments(const graph::RegionState& state, std::size_t depth) {
    Alternatives all(budget_);
    closure_.close_safely(state);
    if (closure_.wins()) return all;
    const Items& items = regions_.items();
    const auto held = closure_.state().inventory;
    std::vector<std::pair<Vertex, graph::RegionState>> options;
    for (const graph::Commitment commitment : closure_.commitments()) {
      options.emplace_back(commitment.vertex, closure_.after(commitment));
    }

    for (const auto& [vertex, next] : options) {
      if (!counts_(vertex) && !winnability_.can_win(next)) continue;
      KeySet price = 0;
      if (const Item door = regions_.item(vertex); next.inventory != held) {
        const KeyId key = key_of(door.tile);
        if (items.in_hand(next.inventory, key) == 0) price = held[0] & items.cells_of(key).mask(0);
        if (door.bit < max_keys) price |= only(door.bit);
      }
      for (const KeySet rest : look_up(next, depth + 1)) add_alternative(all, rest | price);
    }
    return all;
  }

  const graph::Regions& regions_;
  std::function<bool(Vertex)> counts_;
  Budget& budget_;
  graph::Winnability winnability_{regions_, budget_};
  graph::Closure closure_{regions_, budget_};
  StateNumbers<std::vector<std::uint64_t>> closures_{budget_};
  /// By closure.
  Vector<Alternatives> known_{budget_};
  const Alternatives nothing_ = Alternatives(1, 0, budget_);
  std::uint64_t steps_left_ = max_lookahead_steps;
};

}  // namespace fewest::maze
