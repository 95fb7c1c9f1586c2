// boost_graph (jugs | sliding): Boost.Graph's breadth-first search of a puzzle as an implicit
// graph.
#include <array>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdio>
#include <string_view>
#include <utility>

#include "engine/puzzles.hpp"

namespace {

template <class Puzzle>
struct Graph {
  using vertex_descriptor = typename Puzzle::State;
  using edge_descriptor = std::pair<vertex_descriptor, vertex_descriptor>;
  using out_edge_iterator = const edge_descriptor*;
  using degree_size_type = std::size_t;
  using directed_category = boost::directed_tag;
  using edge_parallel_category = boost::allow_parallel_edge_tag;
  using traversal_category = boost::incidence_graph_tag;

  /// The search walks one vertex's edges at a time, so one buffer serves them all.
  friend std::pair<out_edge_iterator, out_edge_iterator> out_edges(vertex_descriptor from,
                                                                   const Graph& graph) {
    edge_descriptor* end = graph.edges.data();
    graph.puzzle.successors(from, [&](int /*move*/, vertex_descriptor to) { *end++ = {from, to}; });
    return {graph.edges.data(), end};
  }

  friend std::size_t out_degree(vertex_descriptor from, const Graph& graph) {
    const auto [begin, end] = out_edges(from, graph);
    return end - begin;
  }

  Puzzle puzzle;
  mutable std::array<edge_descriptor, 20> edges;
};

template <class Puzzle>
std::size_t count_states() {
  using State = typename Puzzle::State;
  const Graph<Puzzle> graph{};
  boost::unordered_flat_map<State, boost::default_color_type> colours;
  boost::queue<State> queue;
  boost::breadth_first_visit(graph, graph.puzzle.start(), queue, boost::default_bfs_visitor(),
                             boost::make_assoc_property_map(colours));
  return colours.size();
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  std::printf("%zu\n", std::string_view(argv[1]) == "jugs"
                           ? count_states<fewest::bench::FourJugs>()
                           : count_states<fewest::bench::Sliding>());
}
