#include "judge/builtin/answer.hpp"

#include <algorithm>
#include <ostream>
#include <utility>

#include "base/strings.hpp"
#include "fewest/bfs.hpp"
#include "input/text/write_maze.hpp"
#include "judge/builtin/problem.hpp"
#include "maze/model/replay.hpp"
#include "maze/solve.hpp"
#include "messages/stress.hpp"
#include "report/jug_report.hpp"
#include "report/route_report.hpp"

namespace fewest::judge {
namespace {

Length length_in(const auto& result) {
  if (result.outcome == Outcome::stopped) throw AnswerUnknown{result.stop, result.length};
  return result.outcome == Outcome::solved ? Length(result.length) : std::nullopt;
}

Options options_for(const Context& context) {
  Options options = context.budget.remaining();
  options.keep_path = context.witnesses != nullptr;
  return options;
}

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

void write_title(const WitnessWriter& writer, const Message& title = msg::title_right_way()) {
  writer.out << '\n' << writer.screen.paint(report::Ink::strong, title) << '\n';
}

}  // namespace

Length Context::solve(const maze::Level& level, std::uint64_t deadline) const {
  const maze::Solution solution = maze::solve(level, options_for(*this));
  const Length length = length_in(solution);
  if (witnesses && length) witnesses->write(level, solution.route, *problem.maze, deadline);
  return length >= deadline ? std::nullopt : length;
}

jugs::Solution Context::solve(const jugs::Puzzle& puzzle, const jugs::Question& question) const {
  jugs::Solution solution = jugs::solve(puzzle, question, budget.remaining());
  if (solution.outcome == Outcome::stopped) throw AnswerUnknown{solution.stop, solution.length};
  if (witnesses) witnesses->write(puzzle, question, solution);
  return solution;
}

Length Context::solve(const Crossing& crossing) const {
  const auto result = bfs(crossing, options_for(*this));
  if (witnesses && !result.path.empty()) {
    std::vector<int> cells{0};
    for (const auto& step : result.path) cells.push_back(static_cast<int>(step.state.cell));
    witnesses->write(crossing.grid, cells);
  }
  return length_in(result);
}

void Context::for_each_line(const Output& output,
                            const std::function<bool(std::string_view)>& visit) const {
  Budget moves(budget.remaining());
  for (const auto& part : output) {
    if (const auto* const line = std::get_if<std::string>(&part)) {
      if (!visit(*line)) return;
      continue;
    }
    const auto& [puzzle, route, names] = std::get<MoveLines>(part);
    for (jugs::Playback play(puzzle, route); play.next();) {
      if (!moves.spend()) throw AnswerUnknown{moves.stop(), play.moves_made()};
      const auto* const move = std::find(two_jug_moves.begin(), two_jug_moves.end(), play.move());
      if (!visit(names[move - two_jug_moves.begin()])) return;
    }
  }
}

void WitnessWriter::write(const maze::Level& level, const maze::Route& route,
                          const MazeStyle& style, std::uint64_t deadline) const {
  write_title(*this, route.size() >= deadline ? msg::title_too_late(route.size(), deadline)
                                              : msg::title_right_way());
  const maze::Replay replay = maze::replay_win(level, route);
  report::write_legs(out, level, replay, screen);
  const std::vector<Drawing> drawings = draw_legs(level, replay, style);
  const maze::Grid& grid = level.grid;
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

void WitnessWriter::write(const jugs::Puzzle& puzzle, const jugs::Question& question,
                          const jugs::Solution& solution) const {
  write_title(*this);
  report::Screen shortened = screen;
  shortened.excerpt = true;
  report::write_jug_text(out, {puzzle, question, solution}, shortened);
}

/// The grid is drawn with the number of each move, where it fits.
void WitnessWriter::write(const CharGrid& grid, const std::vector<int>& cells) const {
  const std::size_t width = std::to_string(cells.size()).size() + 2;
  if (std::cmp_greater(grid.rows, screen.rows) || grid.columns * width > screen.columns) {
    return write(msg::route_too_large_to_draw(cells.size() - 1));
  }
  write_title(*this);
  std::vector<std::string> marks;
  for (const char cell : grid.cells) marks.emplace_back(1, cell);
  for (std::size_t move = 0; move < cells.size(); ++move) {
    std::string& mark = marks[cells[move]];
    mark = (mark == "#" ? "#" : "") + std::to_string(move);
  }
  for (int cell = 0; cell < grid.size(); ++cell) {
    out << format("{:>{}}", marks[cell], width) << ((cell + 1) % grid.columns == 0 ? "\n" : "");
  }
}

void WitnessWriter::write(const Message& line) const {
  write_title(*this);
  out << "  " << line.in(screen.language) << '\n';
}

void write_witnesses(std::ostream& out, const Problem& problem, const std::string& input,
                     const report::Screen& screen) {
  const WitnessWriter writer{out, screen};
  Context context{problem, {"input", input}, Budget(Options{}), &writer};
  problem.answer(context);
}

}  // namespace fewest::judge
