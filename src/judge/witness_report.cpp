#include "judge/witness_report.hpp"

#include <algorithm>
#include <ostream>
#include <string>
#include <utility>
#include <vector>

#include "base/strings.hpp"
#include "maze/model/replay.hpp"
#include "messages/stress.hpp"
#include "report/jug_report.hpp"
#include "report/route_report.hpp"

namespace fewest::judge {
namespace {

struct WitnessWriter {
  static constexpr std::size_t max_steps_shown = 60;

  void operator()(const MazeRoute& witness) const {
    const maze::Replay route = maze::replay_win(witness.level, witness.route);
    report::write_legs(out, witness.level, route, screen);
    report::draw_route(out, witness.level, route, screen);
  }

  void operator()(const JugRoute& witness) const {
    report::Screen shortened = screen;
    shortened.excerpt = true;
    report::write_jug_text(out, {witness.puzzle, witness.question, witness.solution}, shortened);
  }

  void operator()(const ReachedDocuments& witness) const {
    const auto place = [](Position at) { return format("[{}, {}]", at.row, at.column); };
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
  const report::Screen& screen;
};

}  // namespace

void write_witness(std::ostream& out, const Witness& witness, const report::Screen& screen) {
  std::visit(WitnessWriter{out, screen}, witness);
}

}  // namespace fewest::judge
