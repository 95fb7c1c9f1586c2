// One pass over the grid, many cells at a time, notes which way each cell is open. A corridor is
// then followed with two table look-ups a cell, and no branch but the one at its end. Special tiles
// are cut out of the corridors, and the step gives the edges into and out of them.
//
// The corridors are traced depth first, so it is known what lies beyond a fork before the fork gets
// a vertex. Most forks lead only to empty dead ends, or to one thing beside those, and get none.
#include <algorithm>
#include <array>
#include <bit>

#include "maze/graph/graph.hpp"

namespace fewest::maze::graph {
namespace {

constexpr std::uint8_t all_directions = 15;
constexpr std::uint8_t needs_vertex = 16;
constexpr std::uint8_t has_vertex = 32;
constexpr std::uint8_t is_traced = 64;

constexpr std::uint8_t bit_of(Direction direction) {
  return static_cast<std::uint8_t>(1U << static_cast<unsigned>(direction));
}

class Corridors final : public LevelGraph {
 public:
  Corridors(const Rules& rules, const CellSet* stops, Budget& budget)
      : LevelGraph(budget),
        level_(rules.level()),
        budget_(budget),
        has_special_cells_(!rules.index().special_cells.empty()) {
    graph_.stops = stops;
    mark_openings();
    for (const Cell cell : rules.index().special_cells) {
      if (!is_regular(grid_[cell])) cut_out(cell);
    }
    for (Cell cell = 0; stops != nullptr && cell < grid_.size(); ++cell) {
      if (stops->contains(cell)) openings_[cell] |= needs_vertex;
    }
    for (const Direction direction : directions) {
      const Cell inside = grid_.stride();
      turns_[bit_of(direction)] = {grid_.next_to(inside, direction) - inside,
                                   static_cast<std::uint8_t>(~bit_of(opposite(direction))),
                                   direction};
    }
    const std::size_t expected = std::min<std::size_t>(grid_.size() / 8, 128);
    graph_.vertices.reserve(expected);
    graph_.edges.reserve(expected);
    first_moves_.reserve(expected);
    forks_.reserve(expected);
    for (const Cell start : level_.starts) graph_.starts.push_back(vertex_at(start));
    for (Vertex vertex = 0; vertex < graph_.vertices.size(); ++vertex) trace_from(vertex);
  }

 private:
  static constexpr std::size_t block = 16;

  /// Where a corridor leads, and its last move.
  struct End {
    Cell cell;
    Direction direction;
    Distance length;
    bool is_dead;
  };

  /// The first move along an edge, from either end.
  struct FirstMoves {
    Direction from;
    Direction to;
  };

  /// How a corridor goes on. The `offset` is 0 where it does not.
  struct Turn {
    Cell offset;
    /// Clears the way back from the next cell's openings.
    std::uint8_t onward;
    Direction direction;
  };

  /// A way from a cell to a vertex, which passes no other.
  struct Branch {
    Vertex to = none;
    Distance length = 0;
    FirstMoves first_moves{};
  };

  /// A cell at which the search has stopped to try each way on.
  struct Fork {
    Cell cell;
    /// The corridor from the fork before it.
    Distance length;
    FirstMoves first_moves;
    /// It is held back for as long as it may be the only one.
    Branch branch;
  };

  void mark_openings() {
    static_assert(block <= Grid::slack);
    const std::size_t stride = grid_.stride();
    for (std::size_t first = stride; first + stride < grid_.size(); first += block) {
      const Tile* const here = grid_.tiles().data() + first;
      const auto bit_unless_wall = [](Tile tile, Direction direction) {
        return static_cast<std::uint8_t>(tile != Tile::wall ? bit_of(direction) : 0);
      };
      // A block of fixed size in a local array is what compilers turn into vector instructions.
      std::array<std::uint8_t, block> marks;
      for (std::size_t at = 0; at < block; ++at) {
        marks[at] = bit_unless_wall((here - stride)[at], Direction::up) |
                    bit_unless_wall((here + stride)[at], Direction::down) |
                    bit_unless_wall((here - 1)[at], Direction::left) |
                    bit_unless_wall((here + 1)[at], Direction::right) |
                    (here[at] != Tile::floor ? needs_vertex : 0);
      }
      std::copy(marks.begin(), marks.end(), &openings_[first]);
    }
    charge_steps(budget_, grid_.size() / block);
  }

  void cut_out(Cell special) {
    openings_[special] = needs_vertex;
    for (const Direction direction : directions) {
      std::uint8_t& beside = openings_[grid_.next_to(special, direction)];
      beside = (beside & ~bit_of(opposite(direction))) | needs_vertex;
    }
    if (grid_[special] == Tile::teleport) openings_[level_.teleports.at(special)] |= needs_vertex;
  }

  Vertex add_vertex(Step step) {
    graph_.vertices.push_back(step);
    return static_cast<Vertex>(graph_.vertices.size() - 1);
  }

  Vertex vertex_at(Cell cell) {
    if (openings_[cell] & has_vertex) return vertices_[cell];
    openings_[cell] |= has_vertex;
    return vertices_[cell] = add_vertex({cell, cell});
  }

  void add_edge(Edge edge, FirstMoves first_moves) {
    graph_.edges.push_back(edge);
    first_moves_.push_back(first_moves);
  }

  End follow(Cell cell, Direction direction, auto&& on_move) const {
    const Turn* turn = &turns_[bit_of(direction)];
    for (Distance length = 1;; ++length) {
      on_move(turn->direction);
      cell += turn->offset;
      const std::uint8_t onward = openings_[cell] & turn->onward;
      if (turns_[onward].offset == 0) return {cell, turn->direction, length, onward == 0};
      turn = &turns_[onward];
    }
  }

  void trace_from(Vertex vertex) {
    const auto [entered, cell] = graph_.vertices[vertex];
    if (entered != cell) return add_edge({vertex, vertex_at(cell), 0, false}, {});
    if (!(openings_[cell] & is_traced)) trace_corridors_from(cell);
    if (has_special_cells_) add_special_steps(vertex, cell);
  }

  /// A fork's openings are closed as they are traced, from either end.
  void trace_corridors_from(Cell root) {
    openings_[root] |= is_traced;
    for (forks_.push_back({root}); !forks_.empty();) {
      const Cell cell = forks_.back().cell;
      const unsigned open = openings_[cell] & all_directions;
      if (open == 0) {
        leave_fork();
        continue;
      }
      const auto direction = static_cast<Direction>(std::countr_zero(open));
      openings_[cell] &= ~bit_of(direction);
      const End end = follow(cell, direction, [](Direction) {});
      if (end.is_dead) continue;
      const FirstMoves first_moves{direction, opposite(end.direction)};
      const std::uint8_t marks = openings_[end.cell];
      openings_[end.cell] = (marks & ~bit_of(first_moves.to)) | is_traced;
      if (marks & is_traced) {
        add_branch(forks_.back(), {vertex_at(end.cell), end.length, first_moves});
      } else {
        forks_.push_back({end.cell, end.length, first_moves});
      }
    }
  }

  void add_branch(Fork& fork, Branch branch) {
    if (fork.branch.to != none) add_edge_of(fork);
    fork.branch = branch;
  }

  void add_edge_of(const Fork& fork) {
    add_edge({vertex_at(fork.cell), fork.branch.to, fork.branch.length}, fork.branch.first_moves);
  }

  /// Hands what lies beyond the last fork to the one before it.
  void leave_fork() {
    charge_steps(budget_, 2);
    const Fork fork = forks_.back();
    forks_.pop_back();
    const Branch& beyond = fork.branch;
    Branch branch{beyond.to, fork.length, fork.first_moves};
    if (openings_[fork.cell] & (needs_vertex | has_vertex)) {
      branch.to = vertex_at(fork.cell);
      if (beyond.to != none) add_edge_of(fork);
    } else if (beyond.to != none) {
      // The fork becomes a cell of one long corridor.
      openings_[fork.cell] = bit_of(fork.first_moves.to) | bit_of(beyond.first_moves.from);
      branch.length += beyond.length;
      branch.first_moves.to = beyond.first_moves.to;
    }
    if (branch.to != none && !forks_.empty()) add_branch(forks_.back(), branch);
  }

  void add_special_steps(Vertex vertex, Cell cell) {
    const auto is_special = [&](Cell at) { return !is_regular(grid_[at]); };
    for (const Direction direction : directions) {
      if (!is_special(cell) && !is_special(grid_.next_to(cell, direction))) continue;
      const std::optional<Step> made = step(level_, cell, direction);
      if (!made) continue;
      const Vertex to =
          graph_.has_own_vertex(grid_, *made) ? add_vertex(*made) : vertex_at(made->landed);
      add_edge({vertex, to, 1, false}, {direction, direction});
    }
  }

  void append_moves(const Traversal& traversal, Route& route) override {
    const Edge& edge = graph_.edges[traversal.edge];
    const FirstMoves first = first_moves_[traversal.edge];
    const auto add = [&](Direction direction) { route.push_back({traversal.walker, direction}); };
    if (!edge.is_two_way) {
      if (edge.length != 0) add(first.from);
    } else if (traversal.to == edge.to) {
      follow(graph_.vertices[edge.from].landed, first.from, add);
    } else {
      follow(graph_.vertices[edge.to].landed, first.to, add);
    }
  }

  const Level& level_;
  const Grid& grid_ = level_.grid;
  Budget& budget_;
  bool has_special_cells_;
  /// By cell: a bit for each Direction in which a corridor leads, and the three marks.
  Vector<std::uint8_t> openings_{grid_.size() + block, 0, budget_};
  /// By cell, where it is marked as having one.
  Vector<Vertex> vertices_{grid_.size(), 0, budget_};
  /// By what is left of a cell's openings without the way back.
  std::array<Turn, 128> turns_{};
  /// From the root to the fork in hand.
  Vector<Fork> forks_{budget_};
  /// By edge.
  Vector<FirstMoves> first_moves_{budget_};
};

}  // namespace

std::unique_ptr<LevelGraph> trace_corridors(const Rules& rules, const CellSet* stops,
                                            Budget& budget) {
  return std::make_unique<Corridors>(rules, stops, budget);
}

bool is_mostly_corridors(const Rules& rules) {
  const Grid& grid = rules.level().grid;
  const CellSet& open = rules.index().open;
  std::uint64_t floor = 0;
  std::uint64_t open_squares = 0;
  // Multiples of the golden ratio fall in step with no lattice of rooms or corridors.
  for (std::uint64_t sample = 1; sample <= std::min(grid.rows(), 8U); ++sample) {
    const auto row = static_cast<std::uint32_t>((sample * hash_factor >> 32) * grid.rows() >> 32);
    for (std::uint32_t column = 0; column < grid.columns(); column += 64) {
      const Cell cell = grid.cell_at(row, column);
      const Cell below = cell + grid.stride();
      const std::uint32_t beyond = 64 - std::min(64U, grid.columns() - column);
      const std::uint64_t here = open.from(cell) & ~std::uint64_t{0} >> beyond;
      floor += std::popcount(here);
      open_squares +=
          std::popcount(here & open.from(cell + 1) & open.from(below) & open.from(below + 1));
    }
  }
  return open_squares * 10 <= floor;
}

}  // namespace fewest::maze::graph
