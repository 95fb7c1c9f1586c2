#include "maze/tour/distances.hpp"

#include <algorithm>

#include "maze/graph/search.hpp"

namespace fewest::maze::tour {

static_assert(1U << max_door_keys <= 64);

Distances::Distances(const Rules& rules, const Targets& targets, Budget& budget)
    : rules_(rules), budget_(budget), level_graph_(graph::build_graph(rules, nullptr, {}, budget)) {
  const Grid& grid = rules.level().grid;
  const auto colour = [&](Vertex vertex) {
    const Cell cell = graph_.vertices[vertex].landed;
    return grid.row_of(cell) + grid.column_of(cell);
  };
  is_bipartite_ = std::all_of(graph_.edges.begin(), graph_.edges.end(), [&](graph::Edge edge) {
    return (colour(edge.from) + colour(edge.to) + edge.length) % 2 == 0;
  });
  arcs_ = Digraph<Arc>(graph_.vertices.size(), budget, [&](auto&& add) {
    for (std::uint32_t index = 0; index < graph_.edges.size(); ++index) {
      const auto [from, to, length, is_two_way] = graph_.edges[index];
      add(from, Arc{to, length, index});
      if (is_two_way) add(to, Arc{from, length, index});
    }
  });
  find_sites(targets);
  find_shut_doors(targets);

  tables_.reserve((std::size_t{size()} * size()) << targets.door_keys);
  for (unsigned held = 0; held < 1U << targets.door_keys; ++held) {
    for (Site from = 0; from < end(); ++from) {
      const Vertex last = search(from, 0, static_cast<DoorKeys>(held));
      for (const Vertex to : vertices_) tables_.push_back(dijkstra_.distance(to));
      tables_.push_back(last == none ? infinity : dijkstra_.distance(last));
    }
    tables_.insert(tables_.end(), size(), infinity);
  }
}

void Distances::find_sites(const Targets& targets) {
  const Grid& grid = rules_.level().grid;
  KeySet wanted = 0;
  for (const Target& target : targets.keys) wanted |= only(target.key);
  vertices_.push_back(graph_.starts.front());
  for (Vertex vertex = 0; vertex < graph_.vertices.size(); ++vertex) {
    const Tile tile = grid[graph_.vertices[vertex].entered];
    if (gives_key(tile) && (wanted & only(key_of(tile)))) vertices_.push_back(vertex);
  }
}

void Distances::find_shut_doors(const Targets& targets) {
  const Items& items = rules_.items();
  for (unsigned held = 0; held < 1U << targets.door_keys; ++held) {
    const auto inventory =
        targets.inventory(items, [&](const Target& target) { return (target.opens & held) != 0; });
    charge_steps(budget_, shut_.size());
    for (Vertex vertex = 0; vertex < shut_.size(); ++vertex) {
      const Access access = items.access(inventory, items.at(graph_.vertices[vertex].entered));
      shut_[vertex] |= std::uint64_t{access != Access::open} << held;
    }
  }
}

bool Distances::is_end(Vertex vertex) const {
  return !rules_.items().goal_needs_exit() ||
         rules_.level().grid[graph_.vertices[vertex].landed] == Tile::exit;
}

void Distances::for_each_behind(Site site, const std::function<void(Site)>& visit) const {
  Flood flood(arcs_.size(), budget_);
  bool reaches_end = false;
  flood.add(vertices_.front());
  flood.run([&](Vertex vertex, Distance /*distance*/) {
    if (vertex == vertices_[site]) return;
    reaches_end = reaches_end || is_end(vertex);
    charge_steps(budget_, arcs_.from(vertex).size() / 16);
    for (const Arc& arc : arcs_.from(vertex)) flood.add(arc.to);
  });
  for (Site other = 1; other < end(); ++other) {
    if (!flood.contains(vertices_[other])) visit(other);
  }
  if (!reaches_end) visit(end());
}

Vertex Distances::search(Site from, Site to, DoorKeys held) {
  Vertex last = none;
  dijkstra_.clear();
  dijkstra_.add_source(vertices_[from]);
  dijkstra_.run(
      arcs_, [&](const Arc& arc) { return (shut_[arc.to] >> held & 1U) == 0; },
      [&](Vertex vertex, Distance /*distance*/) {
        if (last == none && is_end(vertex)) last = vertex;
        const bool is_there = to != 0 && vertex == (to == end() ? last : vertices_[to]);
        return is_there ? Then::stop : Then::expand;
      });
  return last;
}

Route Distances::route_between(Site from, Site to, DoorKeys held) {
  const Vertex last = search(from, to, held);
  graph::Walk walk;
  for (Vertex at = to == end() ? last : vertices_[to]; at != vertices_[from];) {
    const std::uint32_t index = dijkstra_.edge_into(at);
    walk.traversals.push_back({0, index, at});
    at ^= graph_.edges[index].from ^ graph_.edges[index].to;
  }
  std::reverse(walk.traversals.begin(), walk.traversals.end());
  return level_graph_->route_of(walk);
}

}  // namespace fewest::maze::tour
