#include "maze/graph/closure.hpp"

#include <algorithm>
#include <utility>

namespace fewest::maze::graph {
namespace {

/// Keeps the vertices that `handle` returns false for. It may add to the list.
void work_through(Vector<Vertex>& list, auto&& handle) {
  std::size_t kept = 0;
  for (std::size_t index = 0; index < list.size(); ++index) {
    const Vertex vertex = list[index];
    if (!handle(vertex)) list[kept++] = vertex;
  }
  list.resize(kept);
}

}  // namespace

Closure::Closure(const Regions& regions, Budget& budget) : regions_(regions), budget_(budget) {
  const Vector<Vertex> empty(budget);
  for (std::size_t walker = 0; walker < regions.level().starts.size(); ++walker) {
    walkers_.push_back({static_cast<std::uint8_t>(1U << walker), empty, empty, empty});
  }
  identity_.resize(regions.items().words() + (regions.has_one_sided_arcs() ? walkers_.size() : 0));
}

void Closure::close(const RegionState& from, bool is_relaxed) {
  for (const Vertex vertex : touched_) marks_[vertex] = {};
  touched_.clear();
  state_ = from;
  is_relaxed_ = is_relaxed;
  always_returns_ = is_relaxed || !regions_.has_one_sided_arcs();
  reaches_exit_ = false;
  for (std::size_t index = 0; index < walkers_.size(); ++index) {
    Walker& walker = walkers_[index];
    for (auto* list : {&walker.ahead, &walker.behind, &walker.home}) list->clear();
    note(from.walkers[index], &Marks::seen, walker.bit, walker.ahead);
    if (!always_returns_) note(from.walkers[index], &Marks::leads_home, walker.bit, walker.behind);
  }
  do {
    has_new_key_ = false;
    for (Walker& walker : walkers_) {
      flood_forward(walker);
      flood_backward(walker);
    }
  } while (has_new_key_);
  charge_steps(budget_, 2 + touched_.size());
  charge_states(budget_, 1);
}

void Closure::note(Vertex vertex, std::uint8_t Marks::* mark, std::uint8_t bit,
                   Vector<Vertex>& list) {
  Marks& marks = marks_[vertex];
  if (marks.*mark & bit) return;
  if ((marks.seen | marks.leads_home) == 0) touched_.push_back(vertex);
  marks.*mark |= bit;
  list.push_back(vertex);
}

Access Closure::access(Vertex vertex) const {
  const Item item = regions_.item(vertex);
  if (is_door_or_gate(item.tile) && removed_[vertex]) return Access::shut;
  return regions_.items().access(state_.inventory, item);
}

void Closure::flood_forward(Walker& walker) {
  work_through(walker.ahead, [&](Vertex vertex) {
    const Access way_in = access(vertex);
    if (way_in == Access::shut || (way_in == Access::takes_key && !is_relaxed_)) return false;
    marks_[vertex].reached |= walker.bit;
    reaches_exit_ |= regions_.item(vertex).tile == Tile::exit;
    if (always_returns_) add_to_home(walker, vertex);
    for (const Vertex next : regions_.after(vertex)) {
      note(next, &Marks::seen, walker.bit, walker.ahead);
    }
    return true;
  });
}

void Closure::flood_backward(Walker& walker) {
  work_through(walker.behind, [&](Vertex vertex) {
    if (!(marks_[vertex].reached & walker.bit)) return false;
    add_to_home(walker, vertex);
    for (const Vertex next : regions_.after(vertex)) {
      if (is_button(regions_.item(next).tile)) take(next);
    }
    for (const Vertex previous : regions_.before(vertex)) {
      note(previous, &Marks::leads_home, walker.bit, walker.behind);
    }
    return true;
  });
}

void Closure::add_to_home(Walker& walker, Vertex vertex) {
  marks_[vertex].home |= walker.bit;
  walker.home.push_back(vertex);
  if (gives_key(regions_.item(vertex).tile)) take(vertex);
}

void Closure::take(Vertex vertex) {
  const Bit bit = regions_.item(vertex).bit;
  if (removed_[vertex] || has_bit(state_.inventory, bit)) return;
  set_bit(state_.inventory, bit);
  regions_.items().saturate(state_.inventory);
  has_new_key_ = true;
}

ConstWords Closure::identify(const RegionState& state) {
  const std::size_t words = regions_.items().words();
  if (!regions_.has_one_sided_arcs()) {
    const BitRange locks = regions_.items().locks();
    for (std::size_t word = 0; word < words; ++word) {
      identity_[word] = state.inventory[word] & locks.mask(word);
    }
    return identity_;
  }
  close_safely(state);
  std::copy_n(state_.inventory.begin(), words, identity_.begin());
  for (std::size_t index = 0; index < walkers_.size(); ++index) {
    const Vector<Vertex>& home = walkers_[index].home;
    identity_[words + index] = *std::min_element(home.begin(), home.end());
  }
  return identity_;
}

VertexSet Closure::reached() const {
  VertexSet vertices(regions_.size());
  for (const Vertex vertex : touched_) vertices[vertex] = reaches(vertex);
  return vertices;
}

std::vector<Commitment> Closure::commitments() const {
  std::vector<Commitment> found;
  for (std::size_t index = 0; index < walkers_.size(); ++index) {
    const Walker& walker = walkers_[index];
    const auto consider = [&](Vertex vertex) {
      if ((marks_[vertex].home & walker.bit) || !regions_.can_leave(vertex)) return;
      if (access(vertex) != Access::shut) {
        found.push_back({static_cast<std::uint8_t>(index), vertex});
      }
    };
    if (always_returns_) {
      for (const Vertex door : walker.ahead) consider(door);
      continue;
    }
    for (const Vertex vertex : walker.home) {
      for (const Vertex next : regions_.after(vertex)) consider(next);
    }
  }
  return found;
}

bool Closure::is_useless(Commitment commitment) const {
  const auto beyond = regions_.after(commitment.vertex);
  return is_door(regions_.item(commitment.vertex).tile) &&
         std::all_of(beyond.begin(), beyond.end(), [&](Vertex vertex) {
           return (marks_[vertex].home & walkers_[commitment.walker].bit) != 0;
         });
}

RegionState Closure::after(Commitment commitment) const {
  RegionState next = state_;
  next.walkers[commitment.walker] = commitment.vertex;
  if (access(commitment.vertex) == Access::takes_key) {
    set_bit(next.inventory, regions_.item(commitment.vertex).bit);
  }
  return next;
}

}  // namespace fewest::maze::graph
