#include "report/maze_svg_shapes.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/strings.hpp"
#include "report/svg.hpp"

namespace fewest::report::picture {
namespace {

/// About 16 bytes each.
constexpr std::size_t max_rectangles = 150'000;
constexpr std::uint64_t max_blocks = 100'000;
constexpr std::uint64_t shades = 4;

struct Rectangle {
  std::uint32_t left = 0, right = 0, top = 0;
};

/// Joins each row's runs, and each run to an equal one above it. Nothing if that leaves too many.
template <class Contains>
std::optional<std::string> outline(std::uint32_t rows, std::uint32_t columns, Contains&& contains) {
  std::string path;
  std::size_t count = 0;
  std::vector<Rectangle> open, still_open;
  for (std::uint32_t row = 0; row <= rows; ++row) {
    auto above = open.begin();
    const auto close_before = [&](std::uint32_t column) {
      for (; above != open.end() && above->left < column; ++above, ++count) {
        path += format("M{0} {1}h{2}v{3}h-{2}z", above->left, above->top,
                       above->right - above->left, row - above->top);
      }
    };
    for (std::uint32_t column = 0; row < rows && column < columns; ++column) {
      const std::uint32_t left = column;
      while (column < columns && contains(row, column)) ++column;
      if (column == left) continue;
      close_before(left);
      const bool goes_on = above != open.end() && above->left == left && above->right == column;
      still_open.push_back(goes_on ? *above++ : Rectangle{left, column, row});
      if (count + still_open.size() > max_rectangles) return std::nullopt;
    }
    close_before(columns);
    open.swap(still_open);
    still_open.clear();
  }
  return path;
}

std::string path_element(const Frame& frame, const std::string& path, std::uint32_t block,
                         double opacity) {
  if (path.empty()) return "";
  return format(R"svg(<path transform="scale({:.6g})" opacity="{}" d="{}"/>)svg",
                frame.cell * block, opacity, path);
}

std::string shade_blocks(const Frame& frame, const std::function<bool(maze::Cell)>& contains,
                         std::uint32_t block) {
  const maze::Grid& grid = frame.grid;
  const std::uint32_t rows = (grid.rows() + block - 1) / block;
  const std::uint32_t columns = (grid.columns() + block - 1) / block;
  std::vector<std::uint64_t> counts(std::size_t{rows} * columns);
  for (std::uint32_t row = 0; row < grid.rows(); ++row) {
    for (std::uint32_t column = 0; column < grid.columns(); ++column) {
      counts[row / block * columns + column / block] += contains(grid.cell_at(row, column)) ? 1 : 0;
    }
  }
  const std::uint64_t area =
      std::uint64_t{std::min(block, grid.rows())} * std::min(block, grid.columns());
  std::string svg;
  for (std::uint64_t shade = 1; shade <= shades; ++shade) {
    const auto has_shade = [&](std::uint32_t row, std::uint32_t column) {
      return (counts[row * columns + column] * shades + area / 2) / area == shade;
    };
    svg += path_element(frame, *outline(rows, columns, has_shade), block,
                        static_cast<double>(shade) / shades);
  }
  return svg;
}

constexpr double least_cell_for_arrows = 12;
/// A longer route is drawn more coarsely.
constexpr double max_points = 100'000;

Point heading_of(char move) {
  if (move == 'U' || move == 'D') return {0, move == 'U' ? -1.0 : 1.0};
  return {move == 'L' ? -1.0 : 1.0, 0};
}

Point right_of(Point heading) { return {-heading.y, heading.x}; }

std::string command(char letter, Point point) {
  return format("{}{:.1f} {:.1f}", letter, point.x, point.y);
}

std::string stroke(const std::string& path, const Pen& pen, double width) {
  const std::string dashes =
      pen.dashed ? format("{:.1f} {:.1f}", 1.6 * width, 1.2 * width) : "none";
  return format(
      R"(<path d="{}" fill="none" stroke="{}" stroke-width="{:.1f}" stroke-dasharray="{}" stroke-linejoin="round"/>)",
      path, pen.colour, width, dashes);
}

std::string arrowhead(Point centre, Point heading, double size) {
  const Point back = centre - heading * (0.7 * size);
  const Point side = right_of(heading) * (0.8 * size);
  return command('M', centre + heading * size) + command('L', back + side) +
         command('L', back - side) + 'z';
}

class Tracer {
 public:
  Tracer(const Frame& frame, const Pen& pen, double grain)
      : frame_(frame), pen_(pen), grain_(grain) {}

  void trace(const maze::Leg& leg) {
    for (std::size_t move = 0; move < leg.moves.size(); ++move) {
      const Point heading = heading_of(leg.moves[move]);
      const Point from = frame_.centre(leg.before(move));
      if (heading != heading_ || leg.walker != walker_) turn(from, heading, leg.walker == walker_);
      walker_ = leg.walker;
      const auto [entered, landed] = leg.steps[move];
      if (is_button(frame_.grid[entered])) {
        // A button is pressed from where the walker stands.
        end_ = from + heading * (frame_.cell / 2);
        turn(end_, heading * -1, true);
        end_ = from;
        continue;
      }
      if (run_++ % 4 == 0) add_arrowhead(from + heading * (frame_.cell / 2));
      end_ = frame_.centre(entered);
      if (landed == entered) continue;
      jumps_ += command('M', end_) + command('L', frame_.centre(landed));
      lift();
    }
  }

  std::string finish() {
    lift();
    const double width = std::clamp(frame_.cell * 0.1, 1.8, 3.4);
    std::string svg = stroke(line_, pen_, width);
    if (!heads_.empty()) svg += format(R"(<path d="{}" fill="{}"/>)", heads_, pen_.colour);
    if (!jumps_.empty()) {
      svg += format(
          R"(<g stroke-linecap="round" stroke-dasharray="0.1 7"><path d="{0}" stroke="#fff" stroke-width="5"/><path d="{0}" stroke="{1}" stroke-width="3"/></g>)",
          jumps_, pen_.colour);
    }
    return svg + '\n';
  }

 private:
  Point aside(Point heading) const { return right_of(heading) * (pen_.lane * frame_.cell); }

  void add_arrowhead(Point at) {
    if (frame_.cell < least_cell_for_arrows || grain_ > 0) return;
    heads_ += arrowhead(at + aside(heading_), heading_, std::max(frame_.cell * 0.16, 3.5));
  }

  void line_to(Point point) {
    if (std::abs(point.x - drawn_.x) + std::abs(point.y - drawn_.y) < grain_) return;
    line_ += command('L', drawn_ = point);
  }

  void lift() {
    if (heading_ != Point{}) line_ += command('L', end_ + aside(heading_));
    heading_ = {};
  }

  void turn(Point at, Point heading, bool is_same_walker) {
    if (!is_same_walker) lift();
    if (heading_ == Point{}) {
      line_ += command('M', drawn_ = at + aside(heading));
    } else if (heading + heading_ == Point{}) {
      line_to(at + aside(heading_));
      line_to(at + aside(heading));
    } else {
      line_to(at + aside(heading_) + aside(heading));
    }
    heading_ = heading;
    run_ = 0;
  }

  const Frame& frame_;
  const Pen& pen_;
  /// Corners nearer than this to the last are left out.
  double grain_;
  std::string line_, heads_, jumps_;
  /// Zero while the pen is lifted.
  Point heading_;
  Point end_, drawn_;
  std::uint8_t walker_ = 0;
  std::size_t run_ = 0;
};

constexpr double ruler_size = 10;

double number_width(std::int64_t first, std::uint32_t count) {
  return std::max(text_width(std::to_string(first), ruler_size),
                  text_width(std::to_string(first + count), ruler_size));
}

/// Calls visit(number, offset) for the multiples of the least 1, 2 or 5 times a power of ten that
/// leaves `room` pixels for each.
template <class Visit>
void for_each_tick(std::int64_t first, std::uint32_t count, double cell, double room,
                   Visit&& visit) {
  std::int64_t step = 1;
  for (int round = 0; static_cast<double>(step) * cell < room; ++round) {
    step = round % 3 == 1 ? step / 2 * 5 : step * 2;
  }
  for (std::int64_t index = (step - first % step) % step; index < count; index += step) {
    visit(std::to_string(first + index), (static_cast<double>(index) + 0.5) * cell);
  }
}

std::string area_outline(const Frame& frame, const maze::Labels::Area& area) {
  const Point corner = frame.corner + Point{1.0 * area.left, 1.0 * area.top} * frame.cell;
  return format(
             R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="none" stroke="#aab1bf"/>)",
             corner.x, corner.y, area.columns * frame.cell, area.rows * frame.cell) +
         format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="16" fill="{}"/>)", corner.x,
                corner.y, text_width(area.name, ruler_size) + 8, ink) +
         label(corner + Point{4, 12}, area.name, R"( fill="#fff")");
}

}  // namespace

Filling fill_cells(const Frame& frame, const std::function<bool(maze::Cell)>& contains,
                   std::string_view paint) {
  static_assert(max_blocks <= max_rectangles);
  const maze::Grid& grid = frame.grid;
  const auto exact = outline(
      grid.rows(), grid.columns(),
      [&](std::uint32_t row, std::uint32_t column) { return contains(grid.cell_at(row, column)); });
  std::uint32_t block = 1;
  while (!exact &&
         std::uint64_t{grid.rows() / block + 1} * (grid.columns() / block + 1) > max_blocks) {
    ++block;
  }
  const std::string paths =
      exact ? path_element(frame, *exact, 1, 1) : shade_blocks(frame, contains, block);
  if (paths.empty()) return {};
  // An inner svg element places the paths, and cuts off the blocks that overhang the grid.
  return {format(R"(<svg x="{}" y="{}" width="{:.1f}" height="{:.1f}" fill="{}">{}</svg>)"
                 "\n",
                 frame.corner.x, frame.corner.y, frame.size().x, frame.size().y, paint, paths),
          block};
}

std::string route_line(const Frame& frame, const maze::Replay& route, const Pen& pen) {
  double moves = 0;
  for (const maze::Leg& leg : route.legs) moves += static_cast<double>(leg.moves.size());
  if (moves == 0) return "";
  Tracer tracer(frame, pen, moves > max_points / 4 ? frame.cell * moves / max_points : 0);
  for (const maze::Leg& leg : route.legs) tracer.trace(leg);
  return tracer.finish();
}

std::string arrow_line(const Frame& frame, maze::Cell from, maze::Cell to, const Pen& pen) {
  const Point span = frame.centre(to) - frame.centre(from);
  const Point heading = span * (1 / std::hypot(span.x, span.y));
  const Point start = frame.centre(from) + right_of(heading) * (pen.lane * frame.cell);
  const Point end = start + span - heading * (0.3 * frame.cell);
  return stroke(command('M', start) + command('L', end), pen, std::min(frame.cell * 0.08, 3.0)) +
         format(R"(<path d="{}" fill="{}"/>)", arrowhead(end, heading, frame.cell * 0.14),
                pen.colour);
}

std::string line_sample(Point centre, const Pen& pen) {
  const Point reach{11, 0};
  return stroke(command('M', centre - reach) + command('L', centre + reach * 0.5), pen, 3) +
         format(R"(<path d="{}" fill="{}"/>)", arrowhead(centre + reach * 0.7, {1, 0}, 5),
                pen.colour);
}

double text_width(std::string_view words, double size) {
  return static_cast<double>(words.size()) * size * letter_width;
}

std::string label(Point at, std::string_view words, std::string_view attributes) {
  return format(R"(<text x="{:.1f}" y="{:.1f}"{}>{}</text>)", at.x, at.y, attributes,
                escape_markup(words));
}

double ruler_width(const maze::Level& level) {
  return static_cast<int>(number_width(level.labels.first_row, level.grid.rows())) + 6;
}

std::string rulers(const Frame& frame, const maze::Labels& labels) {
  const maze::Grid& grid = frame.grid;
  std::string svg = format(R"(<g font-size="{}" fill="#667085">)", ruler_size);
  const double room = number_width(labels.first_column, grid.columns()) + 14;
  for_each_tick(labels.first_column, grid.columns(), frame.cell, room,
                [&](const std::string& number, double x) {
                  svg += label(frame.corner + Point{x, -6}, number, R"( text-anchor="middle")");
                });
  for_each_tick(labels.first_row, grid.rows(), frame.cell, 2 * ruler_size,
                [&](const std::string& number, double y) {
                  svg += label(frame.corner + Point{-6, y + 3.5}, number, R"( text-anchor="end")");
                });
  for (const maze::Labels::Area& area : labels.areas) svg += area_outline(frame, area);
  return svg + "</g>\n";
}

}  // namespace fewest::report::picture
