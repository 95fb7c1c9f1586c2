#include "maze/analysis/range.hpp"

#include <algorithm>

namespace fewest::maze::analysis {
namespace {

/// Keeps the nodes that `handle` returns false for. It may add to the list.
template <class Handle>
void work_through(std::vector<Node>& list, Handle&& handle) {
  std::size_t kept = 0;
  for (std::size_t index = 0; index < list.size(); ++index) {
    const Node node = list[index];
    if (!handle(node)) list[kept++] = node;
  }
  list.resize(kept);
}

}  // namespace

Range::Range(const Regions& regions)
    : regions_(regions),
      removed_(regions.size()),
      marks_(regions.size()),
      walkers_(regions.level().starts.size()) {}

void Range::spread(const Situation& from, bool hopes) {
  for (const Node node : touched_) marks_[node] = {};
  touched_.clear();
  situation_ = from;
  hopes_ = hopes;
  returns_ = hopes || !regions_.has_one_sided_arcs();
  reaches_exit_ = false;
  for (std::size_t index = 0; index < walkers_.size(); ++index) {
    Walker& walker = walkers_[index];
    walker.bit = static_cast<std::uint8_t>(1U << index);
    for (auto* list : {&walker.ahead, &walker.behind, &walker.home}) list->clear();
    note(from.places[index], &Marks::seen, walker.bit, walker.ahead);
    if (!returns_) note(from.places[index], &Marks::leads_home, walker.bit, walker.behind);
  }
  Inventory before;
  do {
    before = situation_.inventory;
    for (Walker& walker : walkers_) {
      flood_forward(walker);
      flood_backward(walker);
    }
  } while (situation_.inventory != before);
}

void Range::note(Node node, std::uint8_t Marks::* mark, std::uint8_t bit, std::vector<Node>& list) {
  Marks& marks = marks_[node];
  if (marks.*mark & bit) return;
  if ((marks.seen | marks.leads_home) == 0) touched_.push_back(node);
  marks.*mark |= bit;
  list.push_back(node);
}

bool Range::is_passable(Node node) const {
  const Item item = regions_.item(node);
  if (!is_door(item.tile)) return true;
  if (removed_[node]) return false;
  const KeyId key = key_of(item.tile);
  const Inventory& inventory = situation_.inventory;
  return inventory.has(item.bit) || (hopes_ && regions_.items().can_unlock(inventory, key));
}

void Range::flood_forward(Walker& walker) {
  work_through(walker.ahead, [&](Node node) {
    if (!is_passable(node)) return false;
    marks_[node].reached |= walker.bit;
    reaches_exit_ |= regions_.item(node).tile == Tile::exit;
    if (returns_) add_to_home(walker, node);
    for (const Node next : regions_.graph().after(node)) {
      note(next, &Marks::seen, walker.bit, walker.ahead);
    }
    return true;
  });
}

void Range::flood_backward(Walker& walker) {
  work_through(walker.behind, [&](Node node) {
    if (!(marks_[node].reached & walker.bit)) return false;
    add_to_home(walker, node);
    for (const Node next : regions_.graph().after(node)) {
      if (is_button(regions_.item(next).tile)) take(next);
    }
    for (const Node previous : regions_.graph().before(node)) {
      note(previous, &Marks::leads_home, walker.bit, walker.behind);
    }
    return true;
  });
}

void Range::add_to_home(Walker& walker, Node node) {
  marks_[node].home |= walker.bit;
  walker.home.push_back(node);
  if (gives_key(regions_.item(node).tile)) take(node);
}

void Range::take(Node node) {
  const Item item = regions_.item(node);
  if (removed_[node] || situation_.inventory.has(item.bit)) return;
  regions_.items().use(situation_.inventory, item);
}

Situation Range::identify(const Situation& situation) {
  if (!regions_.has_one_sided_arcs()) return {situation.inventory & regions_.items().locks()};
  settle(situation);
  Situation settled{situation_.inventory};
  for (std::size_t index = 0; index < walkers_.size(); ++index) {
    const std::vector<Node>& home = walkers_[index].home;
    settled.places[index] = *std::min_element(home.begin(), home.end());
  }
  return settled;
}

bool Range::wins() const {
  return (reaches_exit_ || regions_.level().goal == Goal::keys) &&
         regions_.items().is_complete(situation_.inventory);
}

NodeSet Range::reached() const {
  NodeSet nodes(regions_.size());
  for (const Node node : touched_) nodes[node] = reaches(node);
  return nodes;
}

std::vector<Commitment> Range::commitments() const {
  std::vector<Commitment> found;
  for (std::size_t index = 0; index < walkers_.size(); ++index) {
    const Walker& walker = walkers_[index];
    const auto consider = [&](Node node) {
      if ((marks_[node].home & walker.bit) || !regions_.can_leave(node)) return;
      const KeyId key = key_of(regions_.item(node).tile);
      if ((marks_[node].reached & walker.bit) ||
          (!removed_[node] && regions_.items().can_unlock(situation_.inventory, key))) {
        found.push_back({static_cast<std::uint8_t>(index), node});
      }
    };
    if (returns_) {
      for (const Node door : walker.ahead) consider(door);
      continue;
    }
    for (const Node node : walker.home) {
      for (const Node next : regions_.graph().after(node)) consider(next);
    }
  }
  return found;
}

bool Range::is_idle(Commitment commitment) const {
  const auto beyond = regions_.graph().after(commitment.node);
  return is_door(regions_.item(commitment.node).tile) &&
         std::all_of(beyond.begin(), beyond.end(), [&](Node node) {
           return (marks_[node].home & walkers_[commitment.walker].bit) != 0;
         });
}

Situation Range::after(Commitment commitment) const {
  Situation next = situation_;
  next.places[commitment.walker] = commitment.node;
  const Item item = regions_.item(commitment.node);
  if (is_door(item.tile)) next.inventory.set(item.bit);
  return next;
}

}  // namespace fewest::maze::analysis
