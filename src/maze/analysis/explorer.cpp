#include "maze/analysis/explorer.hpp"

#include <algorithm>

namespace fewest::maze::analysis {
namespace {

/// With the table's links and the allocator's overhead.
constexpr std::uint64_t bytes_per_verdict = sizeof(Situation) + 56;

}  // namespace

Explorer::Explorer(const Regions& regions, Budget& budget, std::uint64_t max_bytes)
    : regions_(regions), budget_(budget), memory_(budget, max_bytes), range_(regions) {}

void Explorer::forget() {
  if (!verdicts_.empty()) verdicts_ = {};
  memory_.clear();
}

void Explorer::set_removed(std::span<const Node> nodes, bool removed) {
  for (const Node node : nodes) range_.set_removed(node, removed);
  forget();
}

/// `expand` is called with the range settled on each new situation. It returns true where the aim
/// is met, and else adds to `pending_`.
template <class Expand>
bool Explorer::search(const Situation& from, Expand&& expand) {
  struct Ancestor {
    bool* verdict;
    /// Its descendants are what `pending_` holds beyond this many.
    std::size_t others;
  };
  std::vector<Ancestor> path;
  pending_.assign(1, from);
  while (!pending_.empty() && !stopped()) {
    while (!path.empty() && path.back().others >= pending_.size()) path.pop_back();
    const Situation situation = pending_.back();
    pending_.pop_back();
    const auto [known, is_new] = verdicts_.try_emplace(range_.identify(situation), false);
    if (is_new) {
      if (!memory_.add(bytes_per_verdict)) break;
      if (!regions_.has_one_sided_arcs()) range_.settle(situation);
      path.push_back({&known->second, pending_.size()});
    }
    const bool has_settled = is_new || regions_.has_one_sided_arcs();
    if (has_settled && !budget_.spend(1 + range_.touched().size() / visits_per_state)) break;
    if (is_new ? expand() : known->second) {
      for (const Ancestor& ancestor : path) *ancestor.verdict = true;
      return true;
    }
  }
  return false;
}

bool Explorer::can_win() {
  const Situation start = regions_.start();
  // Without spent locks or one-sided arcs there is one situation, and hoping would do it twice.
  if (regions_.has_one_sided_arcs() || regions_.items().locks() != Inventory{}) {
    range_.hope(start);
    if (!range_.wins()) return false;
  }
  return can_win(start);
}

bool Explorer::can_win(const Situation& on_nodes) {
  return search(on_nodes, [&] {
    if (range_.wins()) return true;
    for (const Commitment commitment : range_.commitments()) {
      if (!range_.is_idle(commitment)) pending_.push_back(range_.after(commitment));
    }
    return false;
  });
}

bool Explorer::can_waste_key(const std::function<bool(Node)>& counts) {
  Explorer player(regions_, budget_);
  return player.search(regions_.start(), [&] {
    if (player.range_.wins()) return false;
    for (const Commitment commitment : player.range_.commitments()) {
      const Situation next = player.range_.after(commitment);
      if (can_win(next)) {
        player.pending_.push_back(next);
      } else if (counts(commitment.node)) {
        return true;
      }
    }
    return false;
  });
}

NodeSet Explorer::reach() {
  range_.hope(regions_.start());
  NodeSet reached = range_.reached();
  auto missing = std::count(reached.begin(), reached.end(), true);
  reached.assign(reached.size(), false);
  const auto mark = [&](Node node) {
    missing -= reached[node] ? 0 : 1;
    reached[node] = true;
  };

  forget();
  search(regions_.start(), [&] {
    for (const Node node : range_.touched()) {
      if (range_.reaches(node)) mark(node);
    }
    for (const Commitment commitment : range_.commitments()) {
      mark(commitment.node);
      if (!range_.is_idle(commitment)) pending_.push_back(range_.after(commitment));
    }
    return missing == 0;
  });
  forget();
  return reached;
}

}  // namespace fewest::maze::analysis
