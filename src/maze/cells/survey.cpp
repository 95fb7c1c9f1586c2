#include "maze/cells/survey.hpp"

#include <algorithm>
#include <memory>
#include <unordered_map>

#include "fewest/team.hpp"
#include "maze/cells/flood.hpp"

namespace fewest::maze::cells {
namespace {

/// With fewer blocks, a flood is over before a thread has started.
constexpr std::uint32_t min_blocks_for_threads = 32;

using Nodes = std::unordered_map<Cell, graph::Node>;

/// The edges to later landmarks. The earlier ones have found theirs to this one.
void measure_from(graph::Node source, const Nodes& nodes, const Blocks& blocks, Flood& flood,
                  detail::List<graph::Edge>& edges) {
  const std::size_t later = nodes.size() - 1 - source;
  while (edges.size() < later && flood.advance()) {
    for (const Arrival& arrival : flood.arrivals()) {
      Flood::halt(arrival);
      const graph::Node node = nodes.at(blocks.cell_at(arrival.place));
      if (node > source) edges.push({source, node, static_cast<std::uint32_t>(flood.moves())});
    }
  }
}

}  // namespace

std::vector<graph::Edge> survey(const Terrain& terrain, std::span<const Cell> landmarks,
                                KeySet keys, Budget& budget) {
  Nodes nodes;
  for (graph::Node node = 0; node < landmarks.size(); ++node) nodes[landmarks[node]] = node;
  const Pins marks(terrain.level().grid, landmarks, {}, budget);

  Team team(terrain.blocks().count() < min_blocks_for_threads
                ? 1
                : std::min<std::size_t>(budget.options().threads, landmarks.size()));
  std::vector<std::unique_ptr<Flood>> floods(team.size());
  std::vector<detail::List<graph::Edge>> found(landmarks.size());
  team.for_each(landmarks.size() - 1, [&](std::uint64_t task, unsigned member) {
    const auto source = static_cast<graph::Node>(task);
    std::unique_ptr<Flood>& flood = floods[member];
    if (!flood) flood = std::make_unique<Flood>(terrain, marks, budget, false);
    flood->start(keys, landmarks[source]);
    found[source] = detail::List<graph::Edge>(budget);
    measure_from(source, nodes, terrain.blocks(), *flood, found[source]);
  });

  std::vector<graph::Edge> edges;
  for (const auto& some : found) edges.insert(edges.end(), some.begin(), some.end());
  return edges;
}

}  // namespace fewest::maze::cells
