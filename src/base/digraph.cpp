#include "base/digraph.hpp"

#include <algorithm>
#include <utility>

namespace fewest {
namespace {

/// The order in which a depth-first search finishes the vertices.
Vector<Vertex> postorder(const Digraph<Vertex>& graph, Budget& budget) {
  Vector<Vertex> order(budget);
  Vector<bool> seen(graph.size(), false, budget);
  Vector<std::pair<Vertex, std::uint32_t>> path(budget);
  const auto descend = [&](Vertex vertex) {
    if (!seen[vertex]) path.emplace_back(vertex, 0);
    seen[vertex] = true;
  };
  for (Vertex root = 0; root < graph.size(); ++root) {
    for (descend(root); !path.empty(); charge_steps(budget, 1)) {
      auto& [vertex, tried] = path.back();
      if (tried < graph.from(vertex).size()) {
        descend(graph.from(vertex)[tried++]);
      } else {
        order.push_back(vertex);
        path.pop_back();
      }
    }
  }
  return order;
}

}  // namespace

Digraph<Vertex> transposed(const Digraph<Vertex>& graph, Budget& budget) {
  return {graph.size(), budget, [&](auto&& add) {
            for (Vertex from = 0; from < graph.size(); ++from) {
              for (const Vertex to : graph.from(from)) add(to, from);
            }
          }};
}

// Kosaraju's algorithm floods backwards, from the vertex that a depth-first search finishes last.
Vector<Vertex> strong_components(const Digraph<Vertex>& graph, Budget& budget) {
  Vector<Vertex> order = postorder(graph, budget);
  std::reverse(order.begin(), order.end());
  const Digraph<Vertex> backwards = transposed(graph, budget);
  Vector<Vertex> leaders(graph.size(), budget);
  Flood flood(graph.size(), budget);
  for (const Vertex leader : order) {
    flood.add(leader);
    flood.run([&](Vertex vertex, Distance /*distance*/) {
      leaders[vertex] = leader;
      for (const Vertex previous : backwards.from(vertex)) flood.add(previous);
    });
  }
  return leaders;
}

}  // namespace fewest
