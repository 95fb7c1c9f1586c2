#include "judge/witness_report.hpp"

#include <algorithm>
#include <array>
#include <ostream>
#include <string>
#include <utility>
#include <vector>

#include "base/strings.hpp"
#include "input/text/write_maze.hpp"
#include "maze/model/replay.hpp"
#include "messages/stress.hpp"
#include "report/jug_report.hpp"
#include "report/route_report.hpp"

namespace fewest::judge {
namespace {

/// A character for each cell of a level.
using Drawing = std::vector<std::string>;

Drawing in_the_judges_characters(const maze::Level& level, const MazeStyle& style) {
  const input::Glyphs glyphs(level);
  Drawing drawing;
  for (maze::Cell cell = 0; cell < level.grid.size(); ++cell) {
    drawing.push_back(glyphs.at(cell));
    if (level.grid[cell] == maze::Tile::wall) drawing.back() = style.wall;
    if (level.grid[cell] == maze::Tile::exit) drawing.back() = style.exit;
    if (level.is_start(cell)) drawing.back() = style.start;
  }
  return drawing;
}

/// The route as arrows on the floor. A leg that would cover an earlier one begins a new drawing.
/// There is none without an arrow, since that would only repeat the input.
std::vector<Drawing> draw_legs(const maze::Level& level, const maze::Replay& route,
                               const MazeStyle& style) {
  // A judge may have ^ or v for a cell.
  constexpr std::array arrows{"↑", "↓", "←", "→"};
  const Drawing bare = in_the_judges_characters(level, style);
  std::vector<Drawing> drawings;
  for (const maze::Leg& leg : route.legs) {
    const auto covers = [&](maze::Step step) {
      return drawings.back()[step.landed] != bare[step.landed];
    };
    bool needs_new = drawings.empty() || std::any_of(leg.steps.begin(), leg.steps.end(), covers);
    for (std::size_t move = 0; move < leg.moves.size(); ++move) {
      if (bare[leg.before(move)] != ".") continue;
      if (std::exchange(needs_new, false)) drawings.push_back(bare);
      drawings.back()[leg.before(move)] =
          arrows[static_cast<std::size_t>(maze::direction_of(leg.moves[move]))];
    }
  }
  return drawings;
}

struct WitnessWriter {
  static constexpr std::size_t max_steps_shown = 60;

  void operator()(const MazeRoute& witness) const {
    const maze::Replay route = maze::replay_win(witness.level, witness.route);
    report::write_legs(out, witness.level, route, screen);
    const std::vector<Drawing> drawings = draw_legs(witness.level, route, *problem.maze);
    const maze::Grid& grid = witness.level.grid;
    if (drawings.empty() || grid.rows() > screen.rows ||
        drawings.size() * (grid.columns() + 3) > screen.columns)
      return;
    out << '\n';
    for (std::uint32_t row = 0; row < grid.rows(); ++row) {
      for (const Drawing& drawing : drawings) {
        out << (&drawing == &drawings.front() ? "  " : "   ");
        for (std::uint32_t column = 0; column < grid.columns(); ++column)
          out << drawing[grid.cell_at(row, column)];
      }
      out << '\n';
    }
  }

  void operator()(const JugRoute& witness) const {
    report::Screen shortened = screen;
    shortened.excerpt = true;
    report::write_jug_text(out, {witness.puzzle, witness.question, witness.solution}, shortened);
  }

  void operator()(const ReachedDocuments& witness) const {
    const auto place = [](RowAndColumn at) { return format("[{}, {}]", at.row, at.column); };
    write_line(msg::documents_reached(all_of(first_few(witness.positions, 8, place))));
  }

  /// The grid is drawn with the number of each move, where it fits.
  void operator()(const GridWalk& witness) const {
    const CharGrid& grid = witness.grid;
    const std::size_t width = std::to_string(witness.cells.size()).size() + 2;
    if (std::cmp_greater(grid.rows, screen.rows) || grid.columns * width > screen.columns) {
      write_line(msg::route_too_large_to_draw(witness.cells.size() - 1));
      return;
    }
    std::vector<std::string> marks;
    for (const char cell : grid.cells) marks.emplace_back(1, cell);
    for (std::size_t move = 0; move < witness.cells.size(); ++move) {
      std::string& mark = marks[witness.cells[move]];
      mark = (mark == "#" ? "#" : "") + std::to_string(move);
    }
    for (int cell = 0; cell < grid.size(); ++cell) {
      out << format("{:>{}}", marks[cell], width) << ((cell + 1) % grid.columns == 0 ? "\n" : "");
    }
  }

  void operator()(const LineWalk& witness) const {
    const std::vector<std::uint64_t>& positions = witness.positions;
    std::vector<std::string> steps;
    steps.reserve(positions.size() + 1);
    for (const std::uint64_t position : positions) steps.push_back(std::to_string(position));
    if (positions.size() > 1 && positions[1] != 2 * positions[0] &&
        std::max(positions[0], positions[1]) - std::min(positions[0], positions[1]) > 1) {
      steps.insert(steps.begin() + 1, "...");
    }
    write_steps(steps);
  }

  void write_steps(std::vector<std::string> steps) const {
    constexpr std::size_t steps_in_a_line = 8;
    if (steps.size() > max_steps_shown) steps.back() = "...";
    for (std::size_t index = 0; index < steps.size(); ++index) {
      out << (index == 0 ? "  " : index % steps_in_a_line == 0 ? "\n  → " : " → ") << steps[index];
    }
    out << '\n';
  }

  void write_line(const Message& line) const { out << "  " << line.in(screen.language) << '\n'; }

  std::ostream& out;
  const Problem& problem;
  const report::Screen& screen;
};

}  // namespace

void write_witnesses(std::ostream& out, const Problem& problem, const std::string& input,
                     const report::Screen& screen) {
  for (const Witness& witness : witnesses_for(problem, input)) {
    const auto* const walk = std::get_if<GridWalk>(&witness);
    if (walk && walk->cells.size() < 2) continue;
    const auto* const maze = std::get_if<MazeRoute>(&witness);
    const Message title = maze && maze->missed_deadline
                              ? msg::title_too_late(maze->route.size(), *maze->missed_deadline)
                              : msg::title_right_way();
    out << '\n' << screen.paint(report::Ink::strong, title) << '\n';
    std::visit(WitnessWriter{out, problem, screen}, witness);
  }
}

}  // namespace fewest::judge
