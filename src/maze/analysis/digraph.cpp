#include "maze/analysis/digraph.hpp"

#include <algorithm>
#include <numeric>

namespace fewest::maze::analysis {

Digraph::Digraph(Node size, std::vector<Arc> arcs) : size_(size) {
  std::erase_if(arcs, [](const Arc& arc) { return arc.first == arc.second; });
  std::sort(arcs.begin(), arcs.end());
  arcs.erase(std::unique(arcs.begin(), arcs.end()), arcs.end());
  forward_.fill(size, arcs, &Arc::first, &Arc::second);
  backward_.fill(size, arcs, &Arc::second, &Arc::first);
}

void Digraph::Lists::fill(Node size, const std::vector<Arc>& arcs, Node Arc::* owner,
                          Node Arc::* member) {
  starts.assign(size + 1, 0);
  for (const Arc& arc : arcs) ++starts[arc.*owner + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  nodes.resize(arcs.size());
  std::vector<std::uint32_t> ends = starts;
  for (const Arc& arc : arcs) nodes[ends[arc.*owner]++] = arc.*member;
}

bool Digraph::has_arc(Node from, Node to) const {
  return std::binary_search(after(from).begin(), after(from).end(), to);
}

std::vector<Node> Digraph::finishing_order() const {
  std::vector<Node> order;
  std::vector<bool> seen(size_);
  std::vector<std::pair<Node, std::uint32_t>> path;
  const auto descend = [&](Node node) {
    if (!seen[node]) path.emplace_back(node, 0);
    seen[node] = true;
  };
  for (Node root = 0; root < size_; ++root) {
    for (descend(root); !path.empty();) {
      auto& [node, tried] = path.back();
      if (tried < after(node).size()) {
        descend(after(node)[tried++]);
      } else {
        order.push_back(node);
        path.pop_back();
      }
    }
  }
  return order;
}

// Kosaraju's method: backward floods, from the node that a depth-first search finishes last.
std::vector<Node> Digraph::strong_components() const {
  std::vector<Node> order = finishing_order();
  std::reverse(order.begin(), order.end());
  std::vector<Node> leaders(size_, no_node);
  std::vector<Node> pending;
  for (const Node leader : order) {
    for (pending.push_back(leader); !pending.empty();) {
      const Node node = pending.back();
      pending.pop_back();
      if (leaders[node] != no_node) continue;
      leaders[node] = leader;
      pending.insert(pending.end(), before(node).begin(), before(node).end());
    }
  }
  return leaders;
}

}  // namespace fewest::maze::analysis
