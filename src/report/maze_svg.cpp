#include "report/maze_svg.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "base/bits.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "maze/check/findings.hpp"
#include "maze/model/replay.hpp"
#include "messages/routes.hpp"
#include "report/level_words.hpp"
#include "report/maze_svg_marks.hpp"
#include "report/maze_svg_shapes.hpp"
#include "report/svg.hpp"

namespace fewest::report {
namespace picture {
namespace {

constexpr double margin = 24;
constexpr double least_width = 520;
constexpr double widest_grid = 1280;
constexpr double largest_cell = 44;
constexpr double least_cell_for_lines = 10;
/// On small cells a few marks are drawn at this size, so that they can be found and read.
constexpr double legible_mark = 16;
constexpr std::size_t max_enlarged_marks = 300;
constexpr std::size_t max_marks = 5000;
constexpr std::size_t max_numbered_legs = 99;
constexpr std::string_view floor_colour = "#faf8f3";
constexpr std::string_view wall_colour = "#566074";
/// For walls so fine that dark ones would drown the route.
constexpr std::string_view fine_wall_colour = "#a9b0be";
constexpr double least_cell_for_dark_walls = 4;
constexpr std::string_view hatching = "url(#never-reached)";

/// Whole pixels where there is room, which keeps the edges sharp.
double cell_size(const maze::Grid& grid) {
  const double fitted = widest_grid / std::max({grid.rows(), grid.columns(), 1U});
  return fitted < 1 ? fitted : std::min(std::floor(fitted), largest_cell);
}

std::string hatch_pattern(std::string_view id, double scale) {
  return format(
      R"svg(<pattern id="{}" width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="scale({:.6g}) rotate(45)"><rect width="6" height="6" fill="#e9e6df"/><rect width="1.6" height="6" fill="#8d94a3"/></pattern>)svg",
      id, scale);
}

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80; }

/// Breaks at a space where there is one, and never inside a character.
std::string_view first_line(std::string_view words, std::size_t room) {
  if (words.size() <= room) return words;
  std::size_t end = words.rfind(' ', room);
  if (end != std::string_view::npos && end != 0) return words.substr(0, end);
  for (end = room; end < words.size() && continues_character(words[end]);) ++end;
  return words.substr(0, end);
}

/// Broken into lines, from `bottom` down. That is moved to below them.
std::string paragraph(std::string_view words, double size, bool is_bold, double width,
                      double& bottom) {
  const auto room =
      static_cast<std::size_t>((width - 2 * margin) / (size * letter_width * (is_bold ? 1.12 : 1)));
  const std::string style = format(R"( font-size="{}" font-weight="{}" fill="{}")", size,
                                   is_bold ? "bold" : "normal", ink);
  std::string svg;
  for (; !words.empty(); bottom += size + 6) {
    const std::string_view line = first_line(words, room);
    svg += label({margin, bottom + size}, line, style) + '\n';
    words.remove_prefix(line.size());
    if (words.starts_with(' ')) words.remove_prefix(1);
  }
  return svg;
}

class Painter {
 public:
  Painter(const maze::Level& level, Point corner, Language language)
      : level_(level),
        frame_{level.grid, corner, cell_size(level.grid)},
        marks_(level),
        language_(language) {}

  void draw_ground(const std::vector<bool>& reached) {
    const maze::Grid& grid = level_.grid;
    svg_ += format(
        R"(<rect x="{}" y="{}" width="{:.1f}" height="{:.1f}" fill="{}" stroke="{}" stroke-width="2"/>)"
        "\n",
        frame_.corner.x, frame_.corner.y, frame_.size().x, frame_.size().y, floor_colour,
        wall_colour);
    if (frame_.cell >= least_cell_for_lines) draw_lines();
    if (!reached.empty()) draw_unreached(reached);
    draw_textures();
    const auto paint = frame_.cell < least_cell_for_dark_walls ? fine_wall_colour : wall_colour;
    const Filling walls = fill_cells(
        frame_,
        [&](maze::Cell cell) { return grid[cell] == maze::Tile::wall || is_button(grid[cell]); },
        paint);
    svg_ += walls.svg + rulers(frame_, level_.labels);
    if (walls.block > 1) explain(swatch(paint), msg::mark_wall_blocks(walls.block));
  }

  void draw_unmatched(const std::vector<maze::Finding>& findings) {
    if (findings.empty()) return;
    maze::CellSet cells(level_.grid);
    for (const maze::Finding& finding : findings) {
      for (const maze::Cell cell : level_.labels.unmatched[finding.index].cells) cells.insert(cell);
    }
    cover("unmatched", unmatched_texture(), [&](maze::Cell cell) { return cells.contains(cell); });
    for (std::size_t index = 0; index < std::min(findings.size(), max_enlarged_marks); ++index) {
      const maze::Finding& finding = findings[index];
      badges_ +=
          place_mark(unmatched_mark(), frame_.centre(finding.place) + Point{1, -1} * badge_offset(),
                     badge_size() * 1.2, level_.labels.unmatched[finding.index].name);
    }
    explain(unmatched_mark(), msg::mark_unmatched());
  }

  void draw_route(const maze::Replay& route, const Pen& pen, const Message& meaning) {
    if (route.legs.empty()) return;
    svg_ += route_line(frame_, route, pen);
    explain(line_sample({}, pen), meaning, 40);
  }

  void draw_things() {
    std::vector<maze::Cell> cells = marked_cells();
    if (cells.size() > max_marks) {
      cells = thin_out(cells);
      explain("", msg::marks_left_out());
    }
    const double size = cells.size() > max_enlarged_marks ? frame_.cell : mark_size();
    std::map<std::string, maze::Cell> samples;
    for (const maze::Cell cell : cells) {
      const bool is_exit = level_.ground_at(cell) == maze::Tile::exit;
      svg_ += place_mark(marks_.at(cell), frame_.centre(cell), is_exit ? mark_size() : size,
                         thing_at(level_, cell).in(language_));
      samples.try_emplace(meaning_of(cell).in(language_), cell);
    }
    draw_starts();
    for (const auto& [meaning, cell] : samples) explain(marks_.at(cell), meaning);
    explain_names(cells);
  }

  /// Where they start, and where the route pushes them.
  void draw_crates(const maze::Replay& route) {
    if (level_.crates.empty()) return;
    const Message noun(maze::crate_kind.noun, {});
    explain(crate_mark(), noun);
    std::set<maze::Cell> ends;
    for (const maze::Leg& leg : route.legs) {
      const auto push = leg.push();
      if (!push) continue;
      svg_ += arrow_line(frame_, push->from, push->to, crate_pen);
      ends.erase(push->from);
      ends.insert(push->to);
    }
    for (std::size_t index = 0; index < std::min(level_.crates.size(), max_marks); ++index) {
      const maze::Cell crate = level_.crates[index];
      svg_ += place_mark(crate_mark(), frame_.centre(crate), frame_.cell,
                         msg::thing_at_place(noun, place_name(level_, crate)).in(language_));
    }
    for (const maze::Cell end : ends) {
      svg_ += place_mark(crate_end_mark(), frame_.centre(end), frame_.cell);
    }
    if (!ends.empty()) explain(crate_end_mark(), msg::mark_crate_end());
  }

  void number_legs(const maze::Replay& route) {
    if (route.legs.size() < 3 || route.legs.size() > max_numbered_legs) return;
    const Point offset = Point{-1, -1} * badge_offset();
    for (std::size_t leg = 0; leg < route.legs.size(); ++leg) {
      const maze::Leg& current = route.legs[leg];
      const maze::Cell end = current.key ? current.steps.back().entered : current.to();
      badges_ += place_mark(leg_mark(leg + 1), frame_.centre(end) + offset, badge_size());
    }
    explain(leg_mark(1), msg::mark_stops(), 22);
  }

  void mark_fatal_move(maze::Cell place) {
    badges_ += place_mark(fatal_mark(), frame_.centre(place) + Point{1, -1} * badge_offset(),
                          badge_size() * 1.4, msg::mark_fatal_move().in(language_));
    explain(fatal_mark(), msg::mark_fatal_move());
  }

  const Frame& frame() const { return frame_; }
  std::string svg() const { return svg_ + badges_; }

  /// The key to the marks, from `bottom` down. That is moved to below it.
  std::string key(double width, double& bottom) const {
    constexpr double size = 13, line_height = 30, mark_width = 34, gap = 16;
    const std::string style = format(R"( font-size="{}" fill="{}")", size, ink);
    std::string svg;
    double x = margin;
    bottom += line_height;
    for (const auto& [mark, meaning] : entries_) {
      const double room = mark_width + text_width(meaning, size);
      if (x > margin && x + room > width - margin) {
        x = margin;
        bottom += line_height;
      }
      svg += place_mark(mark, {x + 14, bottom}, 32) +
             label({x + mark_width, bottom + 4.5}, meaning, style);
      x += room + gap;
    }
    bottom += 8;
    return svg;
  }

 private:
  double mark_size() const { return std::max(frame_.cell, legible_mark); }
  double badge_size() const { return std::max(frame_.cell * 0.42, 14.0); }

  double badge_offset() const { return 0.26 * (mark_size() + badge_size()) + 1; }

  static std::string swatch(std::string_view paint) {
    return format(R"(<rect x="-13" y="-13" width="26" height="26" fill="{}" stroke="{}"/>)", paint,
                  wall_colour);
  }

  Message meaning_of(maze::Cell cell) const {
    const maze::Tile tile = level_.grid[cell];
    if (tile == maze::Tile::floor) return msg::mark_teleport_end();
    const Message thing = tile == maze::Tile::gate ? tile_name(level_, cell) : noun_of(tile);
    const maze::Tile ground = level_.ground_at(cell);
    return ground != tile && texture_of(ground).empty() ? all_of({thing, noun_of(ground)}) : thing;
  }

  void explain(std::string_view mark, const Message& meaning, double size = 26) {
    entries_.emplace_back(place_mark(mark, {}, size), meaning.in(language_));
  }

  /// Repeats a mark over a set of cells, however large.
  void cover(std::string_view id, std::string_view texture,
             const std::function<bool(maze::Cell)>& contains) {
    svg_ += format(
        R"(<defs><pattern id="{}" width="1" height="1" patternUnits="userSpaceOnUse">{}</pattern></defs>)"
        "\n",
        id, place_mark(texture, {0.5, 0.5}, 1));
    svg_ += fill_cells(frame_, contains, format("url(#{})", id)).svg;
  }

  void draw_textures() {
    for (const maze::TileKind& kind : maze::tile_kinds) {
      const std::string_view texture = texture_of(kind.tile);
      if (texture.empty() || !level_.has_ground(kind.tile)) continue;
      cover(kind.role, texture,
            [&](maze::Cell cell) { return level_.ground_at(cell) == kind.tile; });
      explain(texture, noun_of(kind.tile));
    }
  }

  void draw_lines() {
    std::string path;
    const Point size = frame_.size();
    for (double x = frame_.cell; x < size.x; x += frame_.cell) {
      path += format("M{} {}v{}", frame_.corner.x + x, frame_.corner.y, size.y);
    }
    for (double y = frame_.cell; y < size.y; y += frame_.cell) {
      path += format("M{} {}h{}", frame_.corner.x, frame_.corner.y + y, size.x);
    }
    svg_ += format("<path d=\"{}\" stroke=\"#e6e2d8\"/>\n", path);
  }

  void draw_unreached(const std::vector<bool>& reached) {
    const Filling unreached = fill_cells(
        frame_,
        [&](maze::Cell cell) { return level_.grid[cell] != maze::Tile::wall && !reached[cell]; },
        hatching);
    if (unreached.svg.empty()) return;
    // A pattern is scaled with the path that it fills, so the grid's is made smaller to match.
    svg_ += "<defs>" + hatch_pattern("never-reached", 1 / (frame_.cell * unreached.block)) +
            hatch_pattern("never-reached-sample", 1) + "</defs>\n" + unreached.svg;
    explain(swatch("url(#never-reached-sample)"), msg::mark_never_reached());
  }

  void draw_starts() {
    const bool is_alone = level_.starts.size() == 1;
    for (std::size_t walker = 0; walker < level_.starts.size(); ++walker) {
      const maze::Cell start = level_.starts[walker];
      svg_ += place_mark(
          start_mark(is_alone ? "" : std::to_string(walker)), frame_.centre(start), mark_size(),
          msg::thing_at_place(msg::mark_lone_start(), place_name(level_, start)).in(language_));
    }
    explain(start_mark(is_alone ? "" : "0"),
            is_alone ? msg::mark_lone_start() : msg::mark_walker_start());
  }

  std::vector<maze::Cell> marked_cells() const {
    std::vector<maze::Cell> cells;
    for (maze::Cell cell = 0; cell < level_.grid.size(); ++cell) {
      const maze::Tile tile = level_.grid[cell];
      if (tile > maze::Tile::wall && texture_of(tile).empty()) cells.push_back(cell);
    }
    for (const auto& [from, to] : level_.teleports) {
      if (level_.grid[to] == maze::Tile::floor) cells.push_back(to);
    }
    return cells;
  }

  /// Keeps the first few of each tile, and so the rare ones.
  std::vector<maze::Cell> thin_out(const std::vector<maze::Cell>& cells) const {
    constexpr std::size_t max_of_a_tile = 8;
    std::map<maze::Tile, std::size_t> counts;
    std::vector<maze::Cell> kept;
    for (const maze::Cell cell : cells) {
      if (counts[level_.grid[cell]]++ < max_of_a_tile) kept.push_back(cell);
    }
    return kept;
  }

  /// Says which key a letter stands for, where that is not its name.
  void explain_names(const std::vector<maze::Cell>& cells) {
    maze::KeySet shown = 0;
    for (const maze::Cell cell : cells) shown |= marks_.keys_at(cell);
    const maze::KeySet of_devices =
        level_.keys_of(maze::Tile::toggle) | level_.keys_of(maze::Tile::plate);
    for (const maze::KeyId key : SetBits{shown}) {
      const std::string& name = level_.keys[key].name;
      if (marks_.label(key) == name) continue;
      explain(marks_.key(key),
              of_devices & maze::only(key) ? Message(printable(name)) : key_name(level_, key));
    }
  }

  const maze::Level& level_;
  Frame frame_;
  TileMarks marks_;
  Language language_;
  std::string svg_;
  /// These lie over everything else.
  std::string badges_;
  /// For the key: each mark, and its meaning.
  std::vector<std::pair<std::string, std::string>> entries_;
};

}  // namespace
}  // namespace picture

std::string maze_svg(const maze::Level& level, const maze::Solution& solution, const Message& title,
                     const Overlay& overlay, Language language) {
  using namespace picture;
  const double left = margin + ruler_width(level);
  const double width = std::ceil(
      std::max(least_width, left + level.grid.columns() * cell_size(level.grid) + margin));
  double bottom = margin - 8;
  std::string body = paragraph(title.in(language), 18, true, width, bottom);
  body += paragraph(overlay.caption.in(language), 13, false, width, bottom);

  const maze::Replay route = replay_best_win(level, solution);
  Painter painter(level, {left, bottom + ruler_height}, language);
  painter.draw_ground(overlay.reached);
  painter.draw_unmatched(unmatched_on_route(level, route));
  const bool is_proved = solution.outcome == Outcome::solved;
  painter.draw_route(route, route_pen,
                     is_proved ? msg::mark_shortest_route() : msg::mark_best_route());
  if (const maze::SoftLock* const trap = overlay.trap) {
    painter.draw_route(maze::replay(level, trap->route), trap_pen,
                       trap->is_shortest ? msg::mark_shortest_trap() : msg::mark_trap());
  }
  painter.draw_things();
  painter.draw_crates(route);
  painter.number_legs(route);
  if (overlay.trap != nullptr) painter.mark_fatal_move(overlay.trap->place);
  bottom += ruler_height + std::ceil(painter.frame().size().y);
  body += painter.svg() + painter.key(width, bottom);
  return svg_document(width, bottom + margin, title.in(language), body);
}

}  // namespace fewest::report
