#include "maze/graph/winnability.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace fewest::maze::graph {
namespace {

void test_groups(Winnability& winnability, std::span<const Group> groups, Removal removal,
                 Removability& found) {
  const auto set_removed = [&](bool removed) {
    for (const Group& group : groups) winnability.set_removed(group, removed);
  };
  set_removed(true);
  const bool wins = winnability.can_win();
  if (!wins || removal == Removal::alone) set_removed(false);
  if (wins) {
    found.removable.insert(found.removable.end(), groups.begin(), groups.end());
  } else if (groups.size() == 1) {
    found.essential.push_back(groups.front());
  } else {
    test_groups(winnability, groups.first(groups.size() / 2), removal, found);
    test_groups(winnability, groups.subspan(groups.size() / 2), removal, found);
  }
}

}  // namespace

void Winnability::forget() {
  closures_.clear();
  verdicts_.clear();
}

void Winnability::set_removed(std::span<const Vertex> vertices, bool removed) {
  for (const Vertex vertex : vertices) closure_.set_removed(vertex, removed);
  forget();
}

/// `expand` is called with the safe closure of each new state. It returns true where the aim is
/// met, and else adds to `pending_`.
bool Winnability::search(const RegionState& from, auto&& expand) {
  if (std::exchange(is_searching_, true)) forget();
  path_.clear();
  pending_.assign(1, {from, none});
  while (!pending_.empty()) {
    charge_steps(budget_, 2);
    while (!path_.empty() && path_.back().others >= pending_.size()) path_.pop_back();
    const auto [state, commitment] = pending_.back();
    pending_.pop_back();
    const auto [closure, is_new] = number_state(closures_, closure_.identify(state));
    if (is_new) {
      verdicts_.push_back(false);
      if (!regions_.has_one_sided_arcs()) closure_.close_safely(state);
      path_.push_back({closure, commitment, pending_.size()});
    }
    if (is_new ? expand() : verdicts_[closure]) {
      for (const Ancestor& ancestor : path_) verdicts_[ancestor.closure] = true;
      is_searching_ = false;
      return true;
    }
  }
  is_searching_ = false;
  return false;
}

const CutLock* Winnability::cut_lock_at(Vertex lock) const {
  const auto is_before = [](const CutLock& cut, Vertex vertex) { return cut.lock < vertex; };
  const auto found = std::lower_bound(cut_locks_.begin(), cut_locks_.end(), lock, is_before);
  return found != cut_locks_.end() && found->lock == lock ? &*found : nullptr;
}

std::size_t Winnability::refund(const CutLock& cut) const {
  const KeyId key = key_of(regions_.item(cut.lock).tile);
  return std::count_if(cut.keys.begin(), cut.keys.end(), [&](Vertex vertex) {
    return key_of(regions_.item(vertex).tile) == key && !closure_.is_removed(vertex);
  });
}

bool Winnability::has_shut_twin(const CutLock& cut) const {
  const auto is_removed = [&](Vertex vertex) { return closure_.is_removed(vertex); };
  for (std::uint32_t index = cut.twin; index != none; index = cut_locks_[index].twin) {
    const CutLock& twin = cut_locks_[index];
    const bool is_open = has_bit(closure_.state().inventory, regions_.item(twin.lock).bit);
    const bool is_whole =
        !is_removed(twin.lock) && std::none_of(twin.keys.begin(), twin.keys.end(), is_removed);
    if (!is_open && is_whole) return true;
  }
  return false;
}

/// A leaf that holds just the key that it takes, unless the goal is to collect that key.
bool Winnability::changes_nothing(Vertex lock) const {
  const CutLock* const cut = cut_lock_at(lock);
  return regions_.level().goal == Goal::exit && regions_.level().conditions.empty() &&
         cut != nullptr && cut->is_leaf && cut->keys.size() == 1 && refund(*cut) == 1;
}

// No other way leads behind a cut lock, so one that gives its key back costs nothing, now or later.
void Winnability::add_successors(bool skips_twins) {
  const std::size_t others = pending_.size();
  for (const Commitment commitment : closure_.commitments()) {
    const CutLock* const cut = cut_lock_at(commitment.vertex);
    if (closure_.is_useless(commitment)) continue;
    if (cut != nullptr && skips_twins && has_shut_twin(*cut)) continue;
    const bool is_free = cut != nullptr && refund(*cut) != 0;
    if (is_free) pending_.resize(others);
    pending_.push_back({closure_.after(commitment), commitment.vertex});
    if (is_free) return;
  }
}

bool Winnability::can_win() {
  const RegionState start = regions_.start();
  // Without spent locks or one-sided arcs there is one closure, which is the relaxed one too.
  if (regions_.has_one_sided_arcs() || regions_.items().locks().size() != 0) {
    closure_.close_relaxed(start);
    if (!closure_.wins()) return false;
  }
  return can_win(start);
}

bool Winnability::can_win(const RegionState& state) {
  return search(state, [&] {
    if (closure_.wins()) return true;
    add_successors(true);
    return false;
  });
}

/// The first of `locks` up to the one that loses. Opening them all must leave no way to win.
std::vector<Vertex> Winnability::up_to_the_loss(const std::vector<Vertex>& locks) {
  RegionState state = regions_.start();
  for (auto lock = locks.begin(); lock != locks.end(); ++lock) {
    set_bit(state.inventory, regions_.item(*lock).bit);
    if (!can_win(state)) return {locks.begin(), lock + 1};
  }
  return {};
}

std::vector<Vertex> Winnability::locks_that_lose(const std::function<bool(Vertex)>& counts) {
  std::vector<Vertex> locks;
  if (const auto wasteful = locks_that_use_up_the_keys(regions_, budget_)) {
    locks = up_to_the_loss(*wasteful);
    if (wasteful->empty() || counts(locks.back())) return locks;
    locks.clear();
  }
  Winnability player(regions_, budget_);
  player.search(regions_.start(), [&] {
    if (player.closure_.wins()) return false;
    const std::size_t others = player.pending_.size();
    for (const Commitment commitment : player.closure_.commitments()) {
      const RegionState next = player.closure_.after(commitment);
      if (changes_nothing(commitment.vertex)) {
        player.pending_.resize(others);
        player.pending_.push_back({next, commitment.vertex});
        return false;
      }
      if (can_win(next)) {
        player.pending_.push_back({next, commitment.vertex});
      } else if (counts(commitment.vertex)) {
        for (const Ancestor& ancestor : std::span(player.path_).subspan(1)) {
          locks.push_back(ancestor.commitment);
        }
        locks.push_back(commitment.vertex);
        return true;
      }
    }
    return false;
  });
  return locks;
}

VertexSet Winnability::reach() {
  closure_.close_relaxed(regions_.start());
  VertexSet reached = closure_.reached();
  auto missing = std::count(reached.begin(), reached.end(), true);
  reached.assign(reached.size(), false);
  const auto mark = [&](Vertex vertex) {
    missing -= reached[vertex] ? 0 : 1;
    reached[vertex] = true;
  };

  forget();
  search(regions_.start(), [&] {
    for (const Vertex vertex : closure_.touched()) {
      if (closure_.reaches(vertex)) mark(vertex);
    }
    for (const Commitment commitment : closure_.commitments()) mark(commitment.vertex);
    add_successors(false);
    return missing == 0;
  });
  forget();
  return reached;
}

std::vector<Group> group_by(const Regions& regions, std::span<const Cell> cells,
                            const std::function<std::uint32_t(Cell)>& label) {
  std::map<std::uint32_t, Group> labelled;
  for (const Cell cell : cells) labelled[label(cell)].push_back(regions.vertex_at(cell));
  std::vector<Group> groups;
  groups.reserve(labelled.size());
  for (auto& entry : labelled) groups.push_back(std::move(entry.second));
  return groups;
}

Removability find_removable(Winnability& winnability, std::span<const Group> groups,
                            Removal removal) {
  Removability found;
  if (!groups.empty()) test_groups(winnability, groups, removal, found);
  for (const Group& group : groups) winnability.set_removed(group, false);
  return found;
}

}  // namespace fewest::maze::graph
