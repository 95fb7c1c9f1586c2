#include "maze/analysis/outlook.hpp"

#include <algorithm>
#include <utility>

namespace fewest::maze::analysis {
namespace {

/// Beyond this, two alternatives are merged into what they have in common.
constexpr std::size_t most_alternatives = 8;
/// Keeps the stack small on a long chain of one-ways.
constexpr std::size_t most_depth = 64;
constexpr std::uint64_t bytes_per_entry = sizeof(Situation) + 96;

void add_alternative(Outlook::Needs& needs, const Inventory& need, const Items& items) {
  const auto asks_less = [&](const Inventory& other) { return need.contains(other); };
  if (std::any_of(needs.begin(), needs.end(), asks_less)) return;
  std::erase_if(needs, [&](const Inventory& other) { return other.contains(need); });
  if (needs.size() < most_alternatives) {
    needs.push_back(need);
    return;
  }
  const auto likest =
      std::max_element(needs.begin(), needs.end(), [&](const auto& one, const auto& other) {
        return items.count(one, need) < items.count(other, need);
      });
  add_alternative(needs, *likest & need, items);
}

}  // namespace

Outlook::Outlook(const Regions& regions, std::function<bool(Node)> counts, Budget& budget)
    : regions_(regions),
      counts_(std::move(counts)),
      budget_(budget),
      memory_(budget),
      explorer_(regions, budget),
      range_(regions) {}

const Outlook::Needs& Outlook::needs(const Situation& on_nodes, std::size_t depth) {
  if (depth > most_depth || budget_.stopped()) return nothing_;
  const Situation identity = range_.identify(on_nodes);
  if (const auto found = known_.find(identity); found != known_.end()) return found->second;
  Needs found = explorer_.can_win(on_nodes) ? needs_beyond(on_nodes, depth) : nothing_;
  if (!memory_.add(bytes_per_entry + found.capacity() * sizeof(Inventory)) || !budget_.spend()) {
    return nothing_;
  }
  return known_[identity] = std::move(found);
}

Outlook::Needs Outlook::needs_beyond(const Situation& on_nodes, std::size_t depth) {
  range_.settle(on_nodes);
  if (range_.wins()) return {};
  const Items& items = regions_.items();
  const Inventory held = range_.inventory();
  std::vector<std::pair<Node, Situation>> options;
  for (const Commitment commitment : range_.commitments()) {
    options.emplace_back(commitment.node, range_.after(commitment));
  }

  Needs all;
  for (const auto& [node, next] : options) {
    if (!counts_(node) && !explorer_.can_win(next)) continue;
    Inventory price;
    if (const Item door = regions_.item(node); next.inventory != held) {
      const KeyId key = key_of(door.tile);
      if (!items.can_unlock(next.inventory, key)) price = held & items.cells_of(key);
      price.set(door.bit);
    }
    for (Inventory need : needs(next, depth + 1)) add_alternative(all, need |= price, items);
  }
  return all;
}

}  // namespace fewest::maze::analysis
