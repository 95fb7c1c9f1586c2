#include "maze/check/soft_lock_landmarks.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace fewest::maze {
namespace {

/// Beyond this, two alternatives are merged into what they have in common.
constexpr std::size_t max_alternatives = 8;
/// This keeps the stack small on a long chain of one-ways.
constexpr std::size_t max_lookahead = 64;
/// Looking ahead only saves A* work, and A* can be quick where it is not.
constexpr std::uint64_t max_lookahead_steps = std::uint64_t{1} << 26;

void add_alternative(Vector<KeySet>& alternatives, KeySet added) {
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

}  // namespace

SoftLockLandmarks::SoftLockLandmarks(const graph::Regions& regions,
                                     std::function<bool(Vertex)> counts, Budget& budget)
    : regions_(regions),
      counts_(std::move(counts)),
      budget_(budget),
      winnability_(regions, budget),
      closure_(regions, budget),
      closures_(budget),
      known_(budget),
      nothing_(1, 0, budget),
      steps_left_(max_lookahead_steps) {}

std::span<const KeySet> SoftLockLandmarks::from(const graph::RegionState& state) {
  if (steps_left_ == 0) return nothing_;
  const std::uint64_t before = budget_.steps();
  const auto found = attempt(budget_, steps_left_, [&] { return &look_up(state, 0); });
  steps_left_ = found ? steps_left_ - (budget_.steps() - before) : 0;
  return found ? **found : nothing_;
}

const SoftLockLandmarks::Alternatives& SoftLockLandmarks::look_up(const graph::RegionState& state,
                                                                  std::size_t depth) {
  if (depth > max_lookahead) return nothing_;
  const auto [number, is_new] = number_state(closures_, closure_.identify(state));
  if (!is_new) return known_[number];
  known_.push_back(nothing_);
  if (!winnability_.can_win(state)) return known_[number];
  Alternatives found = follow_commitments(state, depth);
  return known_[number] = std::move(found);
}

SoftLockLandmarks::Alternatives SoftLockLandmarks::follow_commitments(
    const graph::RegionState& state, std::size_t depth) {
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

}  // namespace fewest::maze
