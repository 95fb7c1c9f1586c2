#include "maze/graph/locks.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <tuple>
#include <utility>

#include "fewest/state_numbers.hpp"

namespace fewest::maze::graph {
namespace {

bool is_lock(const Regions& regions, Vertex vertex) {
  return regions.items().locks().contains(regions.item(vertex).bit);
}

/// Whether a player with more keys and more ground is never worse off.
bool more_is_better(const Regions& regions) {
  return !regions.has_one_sided_arcs() && !(regions.index().traits & trait::ranged);
}

/// Finds the set of locks that leaves the fewest keys in hand. With one kind of key that number is
/// a sum over the locks and the zones between them, whatever their order. So parts of the dungeon
/// that no longer meet are independent: the search decides on one lock, splits what is left into
/// connected parts, and remembers the best of each. On a tree it is linear in the locks.
class SurplusSearch {
 public:
  SurplusSearch(const Regions& regions, Budget& budget)
      : regions_(regions), budget_(budget), node_of_(regions.size(), none) {
    number_nodes();
    words_ = (nodes_.size() + 63) / 64;
  }

  /// False if the cells of a lock lie apart.
  bool has_whole_locks() const {
    const auto is_lock_node = [](const Node& node) { return node.is_lock; };
    return std::count_if(nodes_.begin(), nodes_.end(), is_lock_node) ==
           regions_.items().locks().size();
  }

  std::vector<Vertex> run(std::int64_t held) {
    Part whole(2 * words_);
    for (std::uint32_t node = 0; node < nodes_.size(); ++node) set_bit(whole, node);
    for (const Cell start : regions_.level().starts) {
      held += include(node_of_[regions_.vertex_at(start)], whole);
    }
    std::vector<Vertex> locks;
    if (held + least_gain(whole) <= 0) list_locks(whole, locks);
    return locks;
  }

 private:
  /// A lock, or a zone: a connected set of vertices that are neither locks nor exits.
  struct Node {
    Vertex first;
    bool is_lock;
    std::int32_t gain = 0;
    bool touches_exit = false;
    std::vector<std::uint32_t> neighbours;
  };

  /// The nodes that are undecided, and then those of them that a player can come to next.
  using Part = std::vector<std::uint64_t>;

  /// A set of locks that brings an exit within reach is no way to lose.
  static constexpr std::int64_t wins = infinity;

  void number_nodes() {
    Flood flood(regions_.size(), budget_);
    const auto lock_at = [&](Vertex at) {
      return is_lock(regions_, at) ? regions_.item(at).bit : no_bit;
    };
    for (Vertex first = 0; first < regions_.size(); ++first) {
      if (!regions_.can_leave(first) || !flood.add(first)) continue;
      Node& node = nodes_.emplace_back(Node{first, is_lock(regions_, first)});
      node.gain = node.is_lock ? -1 : 0;
      flood.run([&](Vertex vertex, Distance /*distance*/) {
        node_of_[vertex] = static_cast<std::uint32_t>(nodes_.size() - 1);
        const Tile tile = regions_.item(vertex).tile;
        node.gain += is_key(tile) && (regions_.index().doors & only(key_of(tile))) ? 1 : 0;
        for (const Vertex next : regions_.after(vertex)) {
          node.touches_exit |= !regions_.can_leave(next);
          if (regions_.can_leave(next) && lock_at(next) == lock_at(vertex)) flood.add(next);
        }
      });
    }
    for (Vertex vertex = 0; vertex < regions_.size(); ++vertex) {
      for (const Vertex next : regions_.after(vertex)) {
        if (node_of_[next] == none || node_of_[next] == node_of_[vertex]) continue;
        nodes_[node_of_[vertex]].neighbours.push_back(node_of_[next]);
      }
    }
  }

  Bit frontier_bit(std::uint32_t node) const { return static_cast<Bit>(64 * words_ + node); }

  void decide(std::uint32_t node, Part& part) const {
    flip_bit(part, node);
    if (has_bit(part, frontier_bit(node))) flip_bit(part, frontier_bit(node));
  }

  /// Enters a node and the zones beside it. Returns the keys gained.
  std::int64_t include(std::uint32_t node, Part& part) const {
    if (!has_bit(part, node)) return 0;
    decide(node, part);
    std::int64_t gain = nodes_[node].touches_exit ? wins : nodes_[node].gain;
    for (const std::uint32_t next : nodes_[node].neighbours) {
      if (!nodes_[next].is_lock) gain += include(next, part);
      if (has_bit(part, next)) set_bit(part, frontier_bit(next));
    }
    return gain;
  }

  /// Calls visit(piece, lock) for each connected piece that has a lock on the frontier.
  void for_each_piece(Part rest, auto&& visit) {
    charge_steps(budget_, nodes_.size() / 2);
    for (std::uint32_t lock = 0; lock < nodes_.size(); ++lock) {
      if (!has_bit(rest, frontier_bit(lock))) continue;
      Part piece(rest.size());
      move_connected(lock, rest, piece);
      visit(piece, lock);
    }
  }

  void move_connected(std::uint32_t node, Part& from, Part& to) const {
    if (!has_bit(from, node)) return;
    set_bit(to, node);
    if (has_bit(from, frontier_bit(node))) set_bit(to, frontier_bit(node));
    decide(node, from);
    for (const std::uint32_t next : nodes_[node].neighbours) move_connected(next, from, to);
  }

  /// The least gain, and whether it opens the lock. `piece` becomes what is then left.
  std::pair<std::int64_t, bool> choose(std::uint32_t lock, Part& piece) {
    Part opened = piece;
    const std::int64_t gain = include(lock, opened);
    decide(lock, piece);
    const std::int64_t if_shut = least_gain(piece);
    const std::int64_t if_opened = gain >= wins / 2 ? wins : gain + least_gain(opened);
    if (if_opened < if_shut) piece = std::move(opened);
    return {std::min(if_shut, if_opened), if_opened < if_shut};
  }

  std::int64_t least_gain(const Part& part) {
    std::int64_t sum = 0;
    for_each_piece(part, [&](Part& piece, std::uint32_t lock) {
      const auto [number, is_new] = number_state(parts_, piece);
      if (is_new) {
        charge_states(budget_, 1);
        gains_.emplace_back();
        const std::int64_t gain = choose(lock, piece).first;
        gains_[number] = gain;
      }
      sum += gains_[number];
    });
    return sum;
  }

  void list_locks(const Part& part, std::vector<Vertex>& locks) {
    for_each_piece(part, [&](Part& piece, std::uint32_t lock) {
      if (choose(lock, piece).second) locks.push_back(nodes_[lock].first);
      list_locks(piece, locks);
    });
  }

  const Regions& regions_;
  Budget& budget_;
  std::vector<Node> nodes_;
  /// By vertex. An exit has none.
  std::vector<std::uint32_t> node_of_;
  std::size_t words_ = 0;
  StateNumbers<Part> parts_{budget_};
  Vector<std::int64_t> gains_{budget_};
};

}  // namespace

std::vector<CutLock> find_cut_locks(const Regions& regions, Budget& budget) {
  std::vector<CutLock> cuts;
  if (!more_is_better(regions) || regions.items().locks().size() == 0) return cuts;
  std::map<std::tuple<Vertex, Tile, std::vector<Tile>>, std::uint32_t> last_leaves;
  Flood flood(regions.size(), budget);
  for (Vertex lock = 0; lock < regions.size(); ++lock) {
    if (!is_lock(regions, lock) || regions.level().wide_doors.contains(regions.first_cell(lock)))
      continue;
    flood.clear();
    for (const Cell start : regions.level().starts) flood.add(regions.vertex_at(start));
    flood.run([&](Vertex vertex, Distance /*distance*/) {
      if (vertex == lock) return;
      for (const Vertex next : regions.after(vertex)) flood.add(next);
    });
    const auto sides = regions.after(lock);
    const auto is_near = [&](Vertex side) { return flood.contains(side); };
    if (std::count_if(sides.begin(), sides.end(), is_near) != 1) continue;
    const Vertex near_side = *std::find_if(sides.begin(), sides.end(), is_near);
    if (!regions.can_leave(near_side)) continue;

    CutLock& cut = cuts.emplace_back(CutLock{lock});
    std::vector<Tile> contents;
    for (const Vertex side : sides) flood.add(side);
    flood.run([&](Vertex vertex, Distance /*distance*/) {
      const Tile tile = regions.item(vertex).tile;
      cut.is_leaf &= tile == Tile::floor || is_key(tile);
      if (is_door_or_gate(tile)) return;
      if (gives_key(tile)) {
        cut.keys.push_back(vertex);
        contents.push_back(tile);
      }
      for (const Vertex next : regions.after(vertex)) {
        // An exit or a button may be shared with the near side, and is then not visited.
        cut.is_leaf &= regions.can_leave(next);
        flood.add(next);
      }
    });
    if (!cut.is_leaf) continue;
    std::sort(contents.begin(), contents.end());
    const auto like = last_leaves.try_emplace({near_side, regions.item(lock).tile, contents}, none);
    cut.twin = std::exchange(like.first->second, static_cast<std::uint32_t>(cuts.size() - 1));
  }
  return cuts;
}

std::optional<std::vector<Vertex>> locks_that_use_up_the_keys(const Regions& regions,
                                                              Budget& budget) {
  const Level& level = regions.level();
  const KeySet doors = regions.index().doors;
  const bool suits = level.goal == Goal::exit && std::has_single_bit(doors) &&
                     (level.spent_keys() & doors) && level.conditions.empty() &&
                     more_is_better(regions);
  if (!suits) return std::nullopt;
  SurplusSearch search(regions, budget);
  if (!search.has_whole_locks()) return std::nullopt;
  return search.run(level.keys[std::countr_zero(doors)].held);
}

}  // namespace fewest::maze::graph
