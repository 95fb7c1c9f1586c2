// Two kinds of rule take turns until neither finds anything.
//
// By shape: an empty dead end goes; two edges that meet at an empty vertex are joined; and a dead
// end that must be visited, by a two-way edge with no door, is folded: its keys move to its mouth,
// and the way in and out is paid for at once. No walk is better for passing such a dead end by,
// unless it ends there, and that is kept as a discount on finishing at the mouth.
//
// By the order of keys: a door goes if its key is held by whoever gets to it, and a key goes if it
// opens nothing and is not wanted, or cannot be missed on the way to another that is.
#include "maze/graph/reduce.hpp"

#include <algorithm>
#include <utility>

#include "maze/model/coverage.hpp"

namespace fewest::maze::graph {
namespace {

class Reducer {
 public:
  Reducer(const Rules& rules, const Graph& graph, Keep keep, Budget& budget)
      : items_(rules.items()),
        budget_(budget),
        graph_(rules, graph, budget),
        history_{graph, Vector<History::Join>(budget), Vector<History::Fold>(budget)},
        ends_anywhere_(!items_.goal_needs_exit()),
        keep_(keep) {}

  std::optional<Reduction> run(KeySet also_wanted) && {
    graph_.wanted |= also_wanted;
    history_.joins.reserve(graph_.sites.size());
    reshape(nullptr);
    for (;;) {
      Arcs arcs(graph_, budget_);
      KeyOrder order(graph_, arcs, budget_);
      if (!require_keys(order)) return std::nullopt;
      bool changed = drop_unreachable(order);
      if (keep_ == Keep::length) changed |= drop_doors(order);
      changed |= drop_keys(order);
      changed |= reshape(&order);
      if (changed) continue;
      settle_finishes();
      return Reduction{items_, std::move(graph_), std::move(arcs), std::move(order),
                       std::move(history_)};
    }
  }

 private:
  /// The edges at a vertex. Their indices are XORed, which names the last one, or with one of two
  /// the other.
  struct Ends {
    std::uint32_t count = 0;
    std::uint32_t edges = 0;
    bool is_start = false;
  };

  /// Adds what every exit needs to the wanted keys. False if the goal is out of reach.
  bool require_keys(const KeyOrder& order) {
    if (!ends_anywhere_) {
      KeySet needed = every_key;
      bool can_finish = false;
      for (Vertex vertex = 0; vertex < graph_.sites.size(); ++vertex) {
        if (graph_.sites[vertex].finish == infinity || !order.reaches(vertex)) continue;
        can_finish = true;
        needed &= order.held_at(vertex);
      }
      if (!can_finish) return false;
      graph_.wanted |= needed & order.found();
    }
    return is_subset(graph_.wanted, order.found());
  }

  bool drop_unreachable(const KeyOrder& order) {
    return std::erase_if(graph_.edges, [&](const ReducedEdge& edge) {
             return !order.reaches(edge.from) || !is_subset(edge.needs, order.found());
           }) != 0;
  }

  bool drop_doors(const KeyOrder& order) {
    bool changed = false;
    for (ReducedEdge& edge : graph_.edges) {
      if (edge.needs == 0) continue;
      const KeySet needs =
          without_implied(edge.needs, order) & ~(order.held_at(edge.from) & order.held_at(edge.to));
      changed |= hit("door dropped", std::exchange(edge.needs, needs) != needs);
    }
    return changed;
  }

  bool drop_keys(const KeyOrder& order) {
    doors_ = items_.guard_bits();
    for (const ReducedEdge& edge : graph_.edges) doors_ |= edge.needs;
    if (keep_ == Keep::length) graph_.wanted = without_implied(graph_.wanted, order);
    bool changed = false;
    KeySet seen = 0;
    repeated_ = 0;
    for (Site& site : graph_.sites) {
      const KeySet gives = site.gives & (doors_ | graph_.wanted);
      changed |= hit("key dropped", std::exchange(site.gives, gives) != gives);
      repeated_ |= seen & gives;
      seen |= gives;
    }
    return changed;
  }

  /// `keys` without those that come with another of them.
  static KeySet without_implied(KeySet keys, const KeyOrder& order) {
    for (const KeyId key : SetBits{keys}) {
      if (keys & only(key)) keys &= ~order.held_with(only(key)) | only(key);
    }
    return keys;
  }

  /// Applies the rules of shape; folds only given an `order`. Vertices and edges are renumbered.
  bool reshape(const KeyOrder* order) {
    const std::size_t size = graph_.sites.size() + graph_.edges.size();
    charge_steps(budget_, size / 2);
    ends_.assign(graph_.sites.size(), {});
    for (const Vertex start : graph_.starts) ends_[start].is_start = true;
    for (std::uint32_t edge = 0; edge < graph_.edges.size(); ++edge) attach(edge);
    const bool may_fold = order != nullptr && keep_ == Keep::length && graph_.starts.size() == 1;
    for (auto vertex = static_cast<Vertex>(ends_.size()); vertex-- > 0;) {
      trim(vertex, may_fold ? order : nullptr);
    }
    for (std::uint32_t edge = 0; edge < graph_.edges.size(); ++edge) {
      while (join_at(graph_.edges[edge].from, edge) || join_at(graph_.edges[edge].to, edge)) {
      }
    }
    compact();
    return graph_.sites.size() + graph_.edges.size() != size;
  }

  static bool is_gone(const ReducedEdge& edge) { return edge.from == edge.to; }

  void attach(std::uint32_t index) {
    const ReducedEdge& edge = graph_.edges[index];
    if (is_gone(edge)) return;
    for (const Vertex vertex : {edge.from, edge.to}) {
      ++ends_[vertex].count;
      ends_[vertex].edges ^= index;
    }
  }

  /// Removes an edge, and returns its end that is not `vertex`.
  Vertex detach(std::uint32_t index, Vertex vertex) {
    ReducedEdge& edge = graph_.edges[index];
    const Vertex other = edge.from ^ edge.to ^ vertex;
    for (const Vertex end : {edge.from, edge.to}) {
      --ends_[end].count;
      ends_[end].edges ^= index;
    }
    edge.to = edge.from;
    return other;
  }

  /// Eats a dead end from its tip.
  void trim(Vertex vertex, const KeyOrder* order) {
    while (ends_[vertex].count == 1 && !ends_[vertex].is_start) {
      if (graph_.sites[vertex].is_empty()) {
        hit("dead end");
      } else if (order == nullptr || !fold(vertex, *order)) {
        return;
      }
      vertex = detach(ends_[vertex].edges, vertex);
    }
  }

  bool fold(Vertex tip, const KeyOrder& order) {
    const ReducedEdge& edge = graph_.edges[ends_[tip].edges];
    const Site& leaf = graph_.sites[tip];
    const KeySet only_here = leaf.gives & ~repeated_;
    if (edge.needs != 0 || !edge.is_two_way || leaf.is_pinned()) return false;
    if ((only_here & order.held_with(graph_.wanted)) == 0) return false;
    const Distance finish = ends_anywhere_ ? std::min(leaf.finish, 0) : leaf.finish;
    const bool can_wait = (leaf.gives & doors_) == 0;
    const bool must_return = (only_here & order.held_with(graph_.wanted & ~leaf.gives)) != 0;
    if (finish != infinity && !can_wait && !must_return) return false;

    Site& host = graph_.sites[edge.from ^ edge.to ^ tip];
    const Distance length = edge.length;
    const Distance finish_inside = finish + (can_wait ? -length : length);
    if (finish != infinity &&
        finish_inside < (ends_anywhere_ ? std::min(host.finish, 0) : host.finish)) {
      host.finish = finish_inside;
      host.last_fold = static_cast<std::uint32_t>(history_.folds.size());
    }
    history_.folds.push_back({host.origin, edge.path, can_wait, leaf.last_fold});
    host.gives |= leaf.gives;
    prepaid_ += 2 * length;
    hit(can_wait ? "fold that can wait" : "fold");
    return true;
  }

  /// Lengthens an edge by the only other one at its end `middle`.
  bool join_at(Vertex middle, std::uint32_t index) {
    ReducedEdge& edge = graph_.edges[index];
    if (is_gone(edge) || ends_[middle].count != 2 || ends_[middle].is_start ||
        !graph_.sites[middle].is_empty()) {
      return false;
    }
    const std::uint32_t other_index = ends_[middle].edges ^ index;
    const ReducedEdge first = edge;
    const ReducedEdge second = graph_.edges[other_index];
    const Vertex from = detach(index, middle);
    const Vertex to = detach(other_index, middle);
    const bool forwards = first.leads_from(from) && second.leads_from(middle);
    const bool backwards = second.leads_from(to) && first.leads_from(middle);
    if (!forwards && !backwards) return false;
    edge = {forwards ? from : to,
            forwards ? to : from,
            first.length + second.length,
            history_.join(graph_.sites[from].origin, first.path, second.path),
            first.needs | second.needs,
            forwards && backwards};
    attach(index);
    hit("join");
    return true;
  }

  void compact() {
    Vertex kept = 0;
    for (Vertex vertex = 0; vertex < ends_.size(); ++vertex) {
      Ends& ends = ends_[vertex];
      ends.edges = kept;
      graph_.sites[kept] = graph_.sites[vertex];
      kept += ends.count != 0 || ends.is_start;
    }
    graph_.sites.resize(kept);
    std::erase_if(graph_.edges, is_gone);
    for (ReducedEdge& edge : graph_.edges) {
      edge.from = ends_[edge.from].edges;
      edge.to = ends_[edge.to].edges;
    }
    for (Vertex& start : graph_.starts) start = ends_[start].edges;
  }

  /// Charges the folds on finishing, so that no cost is negative.
  void settle_finishes() {
    for (Vertex index = 0; index < graph_.sites.size(); ++index) {
      Site& site = graph_.sites[index];
      if (ends_anywhere_ &&
          (site.gives != 0 || gives_key(site.item.tile) || ends_[index].is_start)) {
        site.finish = std::min(site.finish, 0);
      }
      if (site.finish != infinity) site.finish += prepaid_;
    }
  }

  const Items& items_;
  Budget& budget_;
  ReducedGraph graph_;
  History history_;
  Vector<Ends> ends_{budget_};
  bool ends_anywhere_;
  Keep keep_;
  /// The keys that open a door, and those that lie on several vertices.
  KeySet doors_ = 0;
  KeySet repeated_ = 0;
  /// The length of all folds, there and back.
  Distance prepaid_ = 0;
};

}  // namespace

std::optional<Reduction> reduce(const Rules& rules, const Graph& graph, KeySet also_wanted,
                                Keep keep, Budget& budget) {
  return Reducer(rules, graph, keep, budget).run(also_wanted);
}

}  // namespace fewest::maze::graph
