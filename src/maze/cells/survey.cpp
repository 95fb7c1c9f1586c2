#include "maze/cells/survey.hpp"

#include <algorithm>
#include <atomic>
#include <memory>
#include <mutex>
#include <tuple>
#include <utility>

#include "fewest/team.hpp"
#include "maze/cells/flood.hpp"
#include "maze/reservation.hpp"

namespace fewest::maze::cells {
namespace {

/// With fewer blocks, a flood is over before a thread has started.
constexpr std::uint32_t min_blocks_for_threads = 32;

/// Finds a landmark's index by its cell.
class Nodes {
 public:
  explicit Nodes(std::span<const Cell> landmarks) {
    by_cell_.reserve(landmarks.size());
    for (const Cell cell : landmarks) by_cell_.emplace_back(cell, by_cell_.size());
    std::sort(by_cell_.begin(), by_cell_.end());
  }

  std::size_t size() const { return by_cell_.size(); }
  graph::Node at(Cell cell) const {
    return std::lower_bound(by_cell_.begin(), by_cell_.end(), Entry(cell, 0))->second;
  }

 private:
  using Entry = std::pair<Cell, graph::Node>;
  std::vector<Entry> by_cell_;
};

/// The edges to later landmarks. The earlier ones have found theirs to this one.
std::vector<graph::Edge> edges_from(graph::Node source, const Nodes& nodes, const Blocks& blocks,
                                    Flood& flood) {
  std::vector<graph::Edge> edges;
  const std::size_t later = nodes.size() - 1 - source;
  while (edges.size() < later && flood.advance()) {
    for (const Arrival& arrival : flood.arrivals()) {
      Flood::halt(arrival);
      const graph::Node node = nodes.at(blocks.cell_at(arrival.place));
      if (node > source) edges.push_back({source, node, static_cast<std::uint32_t>(flood.moves())});
    }
  }
  return edges;
}

}  // namespace

std::optional<std::vector<graph::Edge>> survey(const Terrain& terrain,
                                               std::span<const Cell> landmarks, KeySet keys,
                                               std::uint64_t max_states, Budget& budget) {
  const Nodes nodes(landmarks);
  const Pins marks(terrain.level().grid, landmarks, {}, budget);
  Team team(terrain.blocks().count() < min_blocks_for_threads ? 1 : budget.options().threads);
  std::vector<std::unique_ptr<Flood>> floods(team.size());
  std::vector<std::vector<graph::Edge>> found(landmarks.size());
  // Whether the sum passes the cap does not depend on the order of its terms.
  std::atomic<std::uint64_t> states = 0;
  Reservation memory(budget);
  std::mutex reserving;
  team.for_each(landmarks.size() - 1, [&](std::uint64_t source, unsigned member) {
    if (states > max_states || budget.stopped()) return;
    std::unique_ptr<Flood>& flood = floods[member];
    if (!flood) flood = std::make_unique<Flood>(terrain, marks, budget, false);
    flood->start(keys, landmarks[source]);
    found[source] = edges_from(source, nodes, terrain.blocks(), *flood);
    states += flood->states();
    const std::lock_guard<std::mutex> lock(reserving);
    // A refusal stops the budget, which is asked below.
    std::ignore = memory.add(2 * found[source].capacity() * sizeof(graph::Edge));
  });
  if (states > max_states || budget.stopped()) return std::nullopt;

  std::vector<graph::Edge> edges;
  for (const auto& some : found) edges.insert(edges.end(), some.begin(), some.end());
  return edges;
}

}  // namespace fewest::maze::cells
