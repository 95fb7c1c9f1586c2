// A flood from each event, by the step, ends at the next events. On the way to a win an exit is
// floor like any other, and only the nearest can matter, so it needs no flood of its own.
#include <algorithm>
#include <array>

#include "fewest/state_numbers.hpp"
#include "maze/graph/graph.hpp"

namespace fewest::maze::graph {
namespace {

class EventLinks final : public LevelGraph {
 public:
  EventLinks(const Rules& rules, const CellSet* stops, Budget& budget)
      : LevelGraph(budget), level_(rules.level()), budget_(budget) {
    graph_.stops = stops;
    for (const Cell start : level_.starts) graph_.starts.push_back(vertex_for({start, start}));
    for (Vertex vertex = 0; vertex < graph_.vertices.size(); ++vertex) link_from(vertex);
  }

 private:
  bool is_event(Cell cell) const {
    const Tile tile = grid_[cell];
    if (tile == Tile::floor) return graph_.is_stop(cell);
    return tile == Tile::exit ? graph_.stops != nullptr : is_regular(tile) || graph_.is_stop(cell);
  }

  Vertex vertex_for(Step step) {
    const std::uint64_t name = std::uint64_t{step.entered} << 32 | step.landed;
    const auto [vertex, is_new] = number_state(numbers_, name);
    if (is_new) {
      graph_.vertices.push_back(step);
      last_sources_.push_back(none);
    }
    return vertex;
  }

  void link_from(Vertex source) {
    const auto [entered, cell] = graph_.vertices[source];
    if (entered != cell) {
      graph_.edges.push_back({source, vertex_for({cell, cell}), 0, false});
      return;
    }
    // An exit has a walker to send on if one starts there, or presses a button from it.
    const bool is_passed_exit = grid_[cell] == Tile::exit && !is_event(cell);
    if (is_passed_exit && !level_.is_start(cell) && !has_button_beside(cell)) return;
    bool has_exit = false;
    const auto arrive = [&](Step made, Distance length) {
      const bool is_exit = grid_[made.entered] == Tile::exit && !is_event(made.entered);
      if (is_exit && std::exchange(has_exit, true)) return;
      const Vertex to = vertex_for(made);
      if (std::exchange(last_sources_[to], source) == source) return;
      graph_.edges.push_back({source, to, length, false});
    };
    flood_.clear();
    flood_.add(cell);
    flood_.run([&](Cell from, Distance distance) {
      if (distance != 0 && is_event(from)) return;
      for_each_step(level_, from, [&](Direction /*direction*/, Step made) {
        const Cell to = made.landed;
        if (graph_.has_own_vertex(grid_, made)) return arrive(made, distance + 1);
        if (flood_.add(to) && (grid_[to] == Tile::exit || is_event(to)))
          arrive({to, to}, distance + 1);
      });
    });
  }

  bool has_button_beside(Cell cell) const {
    return std::any_of(directions.begin(), directions.end(), [&](Direction direction) {
      return is_button(grid_[grid_.next_to(cell, direction)]);
    });
  }

  void append_moves(const Traversal& traversal, Route& route) override {
    const Edge& edge = graph_.edges[traversal.edge];
    if (edge.length == 0) return;
    const auto can_pass = [&](Step made) {
      return !graph_.has_own_vertex(grid_, made) && !is_event(made.landed);
    };
    const Step end = graph_.vertices[edge.to];
    const auto is_end = [&](Step made) {
      return made.landed == end.landed &&
             end.entered == (graph_.has_own_vertex(grid_, made) ? made.entered : made.landed);
    };
    const std::array start{graph_.vertices[edge.from].landed};
    const Route walk = shortest_walk(level_, start, flood_, budget_, can_pass, is_end).value();
    for (const Move move : walk) route.push_back({traversal.walker, move.direction});
  }

  const Level& level_;
  const Grid& grid_ = level_.grid;
  Budget& budget_;
  Flood flood_{grid_.size(), budget_};
  /// Numbers the vertices.
  StateNumbers<std::uint64_t> numbers_{budget_};
  /// By vertex: the last one that was given an edge to it.
  Vector<Vertex> last_sources_{budget_};
};

}  // namespace

std::unique_ptr<LevelGraph> link_events(const Rules& rules, const CellSet* stops, Budget& budget) {
  return std::make_unique<EventLinks>(rules, stops, budget);
}

}  // namespace fewest::maze::graph
