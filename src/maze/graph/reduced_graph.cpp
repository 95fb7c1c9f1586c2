#include "maze/graph/reduced_graph.hpp"

#include <algorithm>

namespace fewest::maze::graph {
namespace {

Digraph<Arc> arcs_of(const ReducedGraph& graph, bool is_transposed, Budget& budget) {
  return {graph.sites.size(), budget, [&](auto&& add) {
            for (std::uint32_t index = 0; index < graph.edges.size(); ++index) {
              const ReducedEdge& edge = graph.edges[index];
              const Vertex tail = is_transposed ? edge.to : edge.from;
              const Vertex head = is_transposed ? edge.from : edge.to;
              add(tail, Arc{head, edge.length, edge.needs, index});
              if (edge.is_two_way) add(head, Arc{tail, edge.length, edge.needs, index});
            }
          }};
}

}  // namespace

ReducedGraph::ReducedGraph(const Rules& rules, const Graph& graph, Budget& budget)
    : sites(budget), edges(budget), starts(graph.starts) {
  const Items& items = rules.items();
  const KeySet unheld = ~items.held_at_start();
  wanted = items.goal_bits()[0] & unheld;
  Vector<KeySet> needs(graph.vertices.size(), budget);
  sites.reserve(graph.vertices.size());
  for (Vertex vertex = 0; vertex < graph.vertices.size(); ++vertex) {
    const Step step = graph.vertices[vertex];
    Site& site = sites.emplace_back(Site{.origin = vertex, .is_stop = graph.is_stop(step.landed)});
    const Item item = items.at(step.entered);
    if (item.tile == Tile::exit && items.goal_needs_exit()) site.finish = 0;
    if (!carries_key(item.tile) && item.tile != Tile::gate) continue;
    if (item.bit >= max_keys || items.locks().contains(item.bit)) {
      site.item = item;
    } else {
      (is_door(item.tile) ? needs[vertex] : site.gives) = only(item.bit) & unheld;
    }
  }
  edges.reserve(graph.edges.size());
  for (std::uint32_t index = 0; index < graph.edges.size(); ++index) {
    const auto [from, to, length, is_two_way] = graph.edges[index];
    edges.push_back({from, to, length, index, needs[from] | needs[to], is_two_way});
  }
  charge_steps(budget, edges.size() / 2);
}

KeySet ReducedGraph::first_keys() const {
  KeySet keys = 0;
  for (const Vertex start : starts) keys |= sites[start].gives;
  return keys;
}

Arcs::Arcs(const ReducedGraph& graph, Budget& budget) : out_(arcs_of(graph, false, budget)) {
  const auto is_two_way = [](const ReducedEdge& edge) { return edge.is_two_way; };
  if (std::all_of(graph.edges.begin(), graph.edges.end(), is_two_way)) return;
  transposed_ = arcs_of(graph, true, budget);
}

}  // namespace fewest::maze::graph
