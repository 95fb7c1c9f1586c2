// A walk falls into phases, one for each set of keys that it holds. Each phase is one Dijkstra's
// search, from where its last key was picked up, that turns back where the heuristic shows the walk
// to be too long. A first pass finds the phases, the smaller sets first. A second goes back from
// the finishes over those that lead to one, so the large numbers are only ever held along a front.
#include <algorithm>
#include <map>
#include <utility>

#include "maze/graph/heuristic.hpp"
#include "maze/graph/solver.hpp"

namespace fewest::maze::graph {
namespace {

template <class Key, class Value>
using CountedMap = std::map<Key, Value, std::less<>, Counted<std::pair<const Key, Value>>>;

class WinCounter {
 public:
  WinCounter(const Reduction& reduction, std::uint64_t length, Budget& budget)
      : reduction_(reduction), length_(static_cast<std::int64_t>(length)), budget_(budget) {}

  BigCount run() {
    heuristic_.tune();
    entries_of(0).push_back({graph_.starts.front(), 0});
    for (const auto& phase : phases_) explore(phase.first);
    while (!fronts_.empty()) {
      auto last = fronts_.extract(std::prev(fronts_.end()));
      retrace(last.key(), last.mapped());
    }
    return total_;
  }

 private:
  struct Entry {
    Vertex vertex;
    std::int64_t moves;
  };

  /// By the moves made and the vertex: the number of ways on to a finish.
  using Front = CountedMap<std::pair<std::int64_t, Vertex>, BigCount>;

  Vector<Entry>& entries_of(KeySet keys) {
    return phases_.try_emplace(keys, budget_).first->second;
  }
  Front& front_of(KeySet keys) { return fronts_.try_emplace(keys, budget_).first->second; }

  /// Calls reach(vertex, moves) wherever a shortest walk may come while it holds `keys`.
  void search_phase(KeySet keys, auto&& reach) {
    const Vector<Entry>& entries = phases_.at(keys);
    std::int64_t origin = entries.front().moves;
    for (const Entry& entry : entries) origin = std::min(origin, entry.moves);
    dijkstra_.clear();
    for (const auto& [vertex, moves] : entries) {
      if (moves - origin < infinity) dijkstra_.add_source(vertex, moves - origin);
    }
    dijkstra_.run(reduction_.arcs.out(), opened_by(keys), [&](Vertex vertex, Distance distance) {
      const KeySet after = keys | graph_.sites[vertex].gives;
      const auto rest = heuristic_.from({&vertex, 1}, after);
      if (!rest || origin + distance + *rest > length_) return Then::skip;
      reach(vertex, origin + distance);
      return after == keys ? Then::expand : Then::skip;
    });
  }

  void explore(KeySet keys) {
    search_phase(keys, [&](Vertex vertex, std::int64_t moves) {
      const Site& site = graph_.sites[vertex];
      if (!is_subset(site.gives, keys)) {
        charge_states(budget_, 1);
        entries_of(keys | site.gives).push_back({vertex, moves});
      } else if (site.finish != infinity && moves == length_ && is_subset(graph_.wanted, keys)) {
        add(front_of(keys), moves, vertex, 1);
      }
    });
  }

  void retrace(KeySet keys, Front& front) {
    search_phase(keys, [](Vertex, std::int64_t) {});
    CountedMap<Vertex, std::int64_t> entered(budget_);
    for (const Entry& entry : phases_.at(keys)) entered.emplace(entry.vertex, entry.moves);
    while (!front.empty()) {
      charge_steps(budget_, 8);
      const auto farthest = front.extract(std::prev(front.end()));
      const auto [moves, vertex] = farthest.key();
      const BigCount& ways = farthest.mapped();
      const auto entry = entered.find(vertex);
      if (entry != entered.end() && entry->second == moves) {
        if (keys == 0) total_ = ways;
        if (keys != 0) add(front_of(keys & ~graph_.sites[vertex].gives), moves, vertex, ways);
      }
      for (const Arc& arc : reduction_.arcs.in().from(vertex)) {
        if (is_subset(arc.needs | graph_.sites[arc.to].gives, keys) &&
            dijkstra_.distance(arc.to) + arc.length == dijkstra_.distance(vertex)) {
          add(front, moves - arc.length, arc.to, ways);
        }
      }
      digits_.resize(digits_.bytes() - ways.heap_bytes());
    }
  }

  void add(Front& front, std::int64_t moves, Vertex vertex, const BigCount& ways) {
    BigCount& sum = front[{moves, vertex}];
    const std::size_t before = sum.heap_bytes();
    sum += ways;
    digits_.resize(digits_.bytes() + sum.heap_bytes() - before);
  }

  const Reduction& reduction_;
  const ReducedGraph& graph_ = reduction_.graph;
  std::int64_t length_;
  Budget& budget_;
  Reservation digits_{budget_};
  Dijkstra dijkstra_{graph_.sites.size(), budget_};
  Heuristic heuristic_{reduction_, budget_};
  /// A set sorts after its subsets. A site gives one key, so each entry comes from one phase.
  CountedMap<KeySet, Vector<Entry>> phases_{budget_};
  CountedMap<KeySet, Front> fronts_{budget_};
  BigCount total_;
};

}  // namespace

BigCount count_wins(const Rules& rules, std::uint64_t length, Budget& budget) {
  const std::unique_ptr<LevelGraph> corridors = trace_corridors(rules, nullptr, budget);
  const auto reduction = reduce(rules, corridors->graph(), 0, Keep::every_walk, budget);
  return reduction ? WinCounter(*reduction, length, budget).run() : BigCount();
}

}  // namespace fewest::maze::graph
