#include "maze/graph/history.hpp"

#include <utility>

namespace fewest::maze::graph {
namespace {

class Unfolder {
 public:
  Unfolder(const Graph& graph, const History& history, std::uint32_t last_fold)
      : graph_(graph),
        history_(history),
        walkers_(graph.starts),
        hosts_(graph.nodes.size()),
        waiting_(history.folds.size()) {
    for (const History::Fold& fold : history.folds) hosts_[fold.host] = true;
    for (auto fold = last_fold; fold != none; fold = history.folds[fold].then) {
      waiting_[fold] = history.folds[fold].can_wait;
    }
    visit_folds(walkers_.front());
  }

  void follow(Stride stride) {
    // Joins can nest as deep as a corridor is long: too deep to recurse.
    std::vector<std::uint32_t> ways{stride.way};
    Node& at = walkers_[stride.walker];
    while (!ways.empty()) {
      const std::uint32_t way = ways.back();
      ways.pop_back();
      if (way < history_.edge_count) {
        const Edge& edge = graph_.edges[way];
        at = at == edge.from ? edge.to : edge.from;
        steps_.push_back({stride.walker, way, at});
        visit_folds(at);
      } else {
        const History::Join& join = history_.joins[way - history_.edge_count];
        ways.push_back(at == join.from ? join.second : join.first);
        ways.push_back(at == join.from ? join.first : join.second);
      }
    }
  }

  std::vector<Step> steps() && { return std::move(steps_); }

 private:
  // Only the network of a single walker has folds.
  void visit_folds(Node node) {
    if (!hosts_[node]) return;
    hosts_[node] = false;
    for (std::size_t index = 0; index < history_.folds.size(); ++index) {
      const History::Fold& fold = history_.folds[index];
      if (fold.host != node || waiting_[index]) continue;
      follow({0, fold.way});
      follow({0, fold.way});
    }
  }

  const Graph& graph_;
  const History& history_;
  std::vector<Node> walkers_;
  /// By node: it has folds, and has not been visited.
  std::vector<bool> hosts_;
  /// By fold: it is left for the end.
  std::vector<bool> waiting_;
  std::vector<Step> steps_;
};

}  // namespace

std::vector<Step> History::unfold(const Graph& graph, std::span<const Stride> strides,
                                  std::uint32_t last_fold) const {
  Unfolder unfolder(graph, *this, last_fold);
  for (const Stride stride : strides) unfolder.follow(stride);
  for (auto fold = last_fold; fold != none; fold = folds[fold].then) {
    unfolder.follow({0, folds[fold].way});
  }
  return std::move(unfolder).steps();
}

}  // namespace fewest::maze::graph
