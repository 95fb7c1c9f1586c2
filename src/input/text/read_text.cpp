#include "input/text/read_text.hpp"

#include <algorithm>
#include <cassert>
#include <iterator>
#include <limits>
#include <memory>
#include <utility>

#include "input/text/ambiguities.hpp"
#include "input/text/lines.hpp"
#include "input/text/spelling.hpp"
#include "messages/text_input.hpp"

namespace fewest::input {
namespace {

void check_cells(std::uint64_t rows, std::uint64_t columns, const auto& place) {
  if (rows * columns <= maze::max_cells) return;
  throw InputError(place(), msg::maze_too_large(rows, columns, maze::max_cells),
                   msg::give_smaller_maze());
}

/// The width of the first row, unless most rows have that of the middle one. A row of one cell is
/// likely to lack its separators.
std::size_t usual_width(const TextGrid& grid) {
  const std::size_t middle = grid.row(grid.rows() / 2).size();
  std::size_t votes = 0;
  for (std::size_t y = 0; y < grid.rows(); ++y) votes += grid.row(y).size() == middle;
  return middle > 1 && 2 * votes > grid.rows() ? middle : grid.row(0).size();
}

/// Reads the rows of a frame, and says what it had to leave out.
class RowReader {
 public:
  RowReader(const Source& source, Frame frame, const Notation& notation)
      : source_(source), frame_(std::move(frame)), notation_(notation), grid_(source.name) {}

  Scene read() {
    const auto list =
        frame_.rows.empty() ? std::nullopt : list_opening(frame_.rows.front().content, notation_);
    if (list) {
      add_list(*list);
    } else if (!frame_.rows.empty()) {
      add_lines();
    }
    if (frame_.size) check_against(*frame_.size);
    if (grid_.rows() == 0)
      grid_.add_row({source_.text}, std::string_view(source_.text).substr(0, 0));

    // Where blanks are wall, editors and spreadsheets may have trimmed them away.
    const char32_t blank = first_.spelling == Spelling::separated ? empty_cell : ' ';
    scene_ =
        scene_of(std::move(grid_), frame_.size ? std::optional(frame_.size->columns) : std::nullopt,
                 notation_.gives(blank, Role::wall));
    for (const Line& title : frame_.titles) {
      scene_.warnings.push_back(
          {{source_.name, title.anchor.line}, msg::taken_as_title(excerpt(title.content))});
    }
    // A size line that agrees shows that nothing was taken or left out by mistake.
    if (frame_.size || scene_.box.empty()) return std::move(scene_);
    if (!list) {
      weigh_empty_cells();
      weigh_gaps();
      weigh_indentation();
    }
    find_stray_edges(scene_, first_, last_, notation_);
    return std::move(scene_);
  }

 private:
  void add_list(std::size_t bracket) {
    const char* const begin = frame_.rows.front().content.data() + bracket;
    const std::string_view end = frame_.rows.back().content;
    for (const WrittenRow row : rows_in_list(
             source_, {begin, static_cast<std::size_t>(end.data() + end.size() - begin)})) {
      if (grid_.rows() == 0) first_ = row;
      last_ = row;
      grid_.add_row(frame_.rows.front().anchor, cells_of(row, notation_));
    }
  }

  /// With the empty cells at its ends. Beside cells that tabs do not part, a tab is only a blank.
  std::string_view padded(const Line& line) const {
    const bool has_tabs = line.content.find('\t') != line.content.npos ||
                          line.content.find_first_of(",; ") == line.content.npos;
    return trimmed(line.whole,
                   std::string(has_tabs ? "\t" : "") + (notation_.has_role(' ') ? " " : ""));
  }

  /// Rows are separated all or none, since a stray separator may stand for a cell.
  WrittenRow row_on(const Line& line) const {
    const bool is_separated = first_.spelling == Spelling::separated;
    // The usual row, which can be neither quoted nor in a table.
    if (!is_separated && (line.content.starts_with('#') || line.content.starts_with('.')))
      return {line.content};
    WrittenRow row = row_in(is_separated ? padded(line) : line.content, notation_);
    if (row.spelling == Spelling::compact || row.spelling == Spelling::separated)
      row.spelling = is_separated ? Spelling::separated : Spelling::compact;
    return row;
  }

  void add_lines() {
    const Line& top = frame_.rows.front();
    first_ = row_in(top.content, notation_);
    if (top.content.size() < 8 && cells_of(first_, notation_).size() == 1)
      first_ = row_in(padded(top), notation_);
    first_ = row_on(top);
    last_ = row_on(frame_.rows.back());
    const bool has_tabs = first_.text.find('\t') != first_.text.npos;
    std::erase_if(frame_.empty_rows,
                  [&](const Line& line) { return !has_tabs && trimmed(line.whole).empty(); });

    grid_.reserve(frame_.rows.size());
    const bool is_sheet =
        first_.spelling == Spelling::separated || first_.spelling == Spelling::table;
    if (is_sheet || !frame_.empty_rows.empty()) return add_sheet();
    for (const Line& line : frame_.rows) {
      const WrittenRow row = row_on(line);
      if (row.spelling == Spelling::compact) {
        grid_.add_row(line.anchor, row.text);
      } else {
        grid_.add_row(line.anchor, cells_of(row, notation_));
      }
    }
  }

  /// Empty rows, and the empty columns at either side, are left out unless an empty cell has a
  /// role.
  void add_sheet() {
    std::size_t first = std::numeric_limits<std::size_t>::max();
    std::size_t end = 0;
    std::size_t widest = 0;
    for (const Line& line : frame_.rows) {
      const std::vector<WrittenCell> cells = cells_of(row_on(line), notation_);
      widest = std::max(widest, cells.size());
      for (std::size_t x = 0; x < cells.size(); ++x) {
        if (cells[x].character == empty_cell) continue;
        first = std::min(first, x);
        end = std::max(end, x + 1);
      }
    }
    std::vector<Line> lines = frame_.rows;
    const bool keeps_empty = notation_.has_role(empty_cell);
    if (keeps_empty) {
      std::ranges::copy(std::exchange(frame_.empty_rows, {}), std::back_inserter(lines));
      std::ranges::sort(lines, {}, [](const Line& line) { return line.anchor.line; });
      check_cells(lines.size(), widest, [&] { return source_.place_of(lines.front().whole); });
    } else {
      has_left_margin_ = first > 0;
      has_right_margin_ = widest > end;
    }
    for (const Line& line : lines) {
      std::vector<WrittenCell> cells;
      if (!line.content.empty()) cells = cells_of(row_on(line), notation_);
      if (!keeps_empty) {
        cells.resize(std::min(cells.size(), end));
        cells.erase(cells.begin(), cells.begin() + std::min(cells.size(), first));
      } else if (cells.empty() || cells.size() >= end) {
        cells.resize(widest, {empty_cell, line.whole.substr(line.whole.size())});
      }
      grid_.add_row(line.anchor, cells);
    }
  }

  void check_against(const SizeLine& size) const {
    check_cells(size.rows, size.columns, [&] { return source_.place_of(size.line.content); });
    const std::size_t rows = grid_.rows();
    if (rows == size.rows) return;
    const bool is_swapped = rows == size.columns && usual_width(grid_) == size.rows;
    throw InputError(rows > size.rows && !is_swapped ? grid_.place_of({.y = size.rows})
                                                     : source_.place_of(size.line.content),
                     msg::rows_against_size_line(size.rows, rows),
                     is_swapped ? msg::write_rows_first() : msg::correct_either());
  }

  Warning at(std::string_view text, Message cause, Message hint) const {
    return {source_.place_of(text), std::move(cause), std::move(hint)};
  }

  bool holds(const Box& box, const auto& wanted) const {
    bool is_found = false;
    box.for_each([&](Coord coord) {
      is_found |= coord.x < std::ssize(scene_.text->row(coord.y)) &&
                  wanted(scene_.text->character_at(coord));
    });
    return is_found;
  }

  bool holds_role(const Box& box, Role role) const {
    return holds(box, [&](char32_t cell) { return notation_.gives(cell, role); });
  }

  const Line* empty_row_among_rows() const {
    const auto line = std::ranges::find_if(frame_.empty_rows, [&](const Line& empty) {
      return empty.anchor.line > frame_.rows.front().anchor.line &&
             empty.anchor.line < frame_.rows.back().anchor.line;
    });
    return line == frame_.empty_rows.end() ? nullptr : &*line;
  }

  /// Empty cells that were left out may be floor. Beyond an edge that is all wall, nobody reaches
  /// them.
  void weigh_empty_cells() {
    const auto may_be_floor = [&](const Line& line, Message cause, Message hint) {
      scene_.ambiguities.push_back({at(line.whole, std::move(cause), std::move(hint)),
                                    {character_rule({empty_cell}, Role::floor)}});
    };
    if (const Line* const line = empty_row_among_rows())
      return may_be_floor(*line, msg::empty_row_left_out(),
                          msg::remove_or_floor(as_in("empty=floor")));
    const auto is_open = [&](const Box& edge) {
      return holds(edge, [&](char32_t cell) { return !notation_.gives(cell, Role::wall); });
    };
    const auto& [left, top, right, bottom] = scene_.box;
    const std::vector<Line>& empty = frame_.empty_rows;
    const Line& first = frame_.rows.front();
    const Line* margin = nullptr;
    if (!empty.empty() && empty.back().anchor.line > first.anchor.line &&
        is_open({left, bottom - 1, right, bottom}))
      margin = &empty.back();
    if ((has_left_margin_ && is_open({left, top, left + 1, bottom})) ||
        (has_right_margin_ && is_open({right - 1, top, right, bottom})))
      margin = &first;
    if (!empty.empty() && empty.front().anchor.line < first.anchor.line &&
        is_open({left, top, right, top + 1}))
      margin = &empty.front();
    if (margin)
      may_be_floor(*margin, msg::margin_left_out(), msg::floor_or_wall(as_in("empty=floor")));
  }

  /// The rows round the start may be all of the level, if blank lines part them from the others.
  void weigh_gaps() {
    const std::vector<Line>& rows = frame_.rows;
    // Rows of empty cells have been made rows of the grid.
    if (rows.size() != scene_.text->rows()) return;
    const auto gap = std::ranges::find(rows.begin() + 1, rows.end(), true, &Line::follows_gap);
    if (gap == rows.end()) return;
    std::vector<Box> paragraphs;
    for (std::int64_t y = 0; y < std::ssize(rows); ++y) {
      if (y == 0 || rows[y].follows_gap) paragraphs.push_back({0, y, scene_.box.right, y});
      ++paragraphs.back().bottom;
    }
    const bool is_double_spaced = rows.size() > 2 && paragraphs.size() == rows.size();
    std::erase_if(paragraphs, [&](const Box& box) { return !holds_role(box, Role::start); });
    if (is_double_spaced ? paragraphs.size() == rows.size() : paragraphs.size() > 1) {
      scene_.errors.emplace_back(source_.place_of(gap->content), msg::starts_on_both_sides(),
                                 msg::keep_one_maze_or_join());
      return;
    }
    if (is_double_spaced || empty_row_among_rows()) return;
    Warning warning = at(gap->content, msg::gap_in_rows(), msg::remove_gap());
    // Without the exit they are no level, but where a space is a cell the blank line may be a row.
    if (paragraphs.empty() || (!holds_role(paragraphs[0], Role::exit) &&
                               holds_role(scene_.box, Role::exit) && !notation_.has_role(' '))) {
      scene_.warnings.push_back(std::move(warning));
    } else {
      scene_.ambiguities.push_back({std::move(warning), {}, crop_to(paragraphs[0])});
    }
  }

  /// Blanks before a row may be wall outside the level, where they could be whole cells.
  void weigh_indentation() {
    if (first_.spelling == Spelling::quoted) return;
    const auto indentation = [](const Line& line) {
      return line.whole.substr(0, line.content.data() - line.whole.data());
    };
    const std::string_view usual = indentation(frame_.rows.front());
    const auto odd = std::ranges::find_if(
        frame_.rows, [&](const Line& line) { return indentation(line) != usual; });
    const bool is_compact = first_.spelling == Spelling::compact;
    const bool is_spaced = !is_compact && first_.text.find_first_of(",;\t|") == first_.text.npos;
    if (odd == frame_.rows.end() || (!is_compact && !is_spaced)) return;
    Warning warning = at(odd->content, msg::misaligned_row(), msg::line_rows_up());
    if (is_compact && !notation_.has_role(' ')) {
      warning.hint = msg::if_blanks_are_outside(as_in("space=wall"));
      scene_.ambiguities.push_back({std::move(warning), {character_rule(U" ", Role::wall)}});
    } else if (is_spaced && indentation(*odd).size() % 2 == usual.size() % 2) {
      scene_.errors.emplace_back(warning.place, msg::indented_by_cells(), warning.hint);
    } else {
      scene_.warnings.push_back(std::move(warning));
    }
  }

  const Source& source_;
  Frame frame_;
  const Notation& notation_;
  TextGrid grid_;
  WrittenRow first_, last_;
  bool has_left_margin_ = false;
  bool has_right_margin_ = false;
  Scene scene_;
};

}  // namespace

Scene scene_of(TextGrid grid, std::optional<std::size_t> columns, bool may_end_early) {
  assert(grid.rows() > 0);
  const std::size_t width = columns.value_or(may_end_early ? grid.widest_row() : usual_width(grid));
  check_cells(grid.rows(), width, [&] { return grid.place_of({}); });
  Scene scene{.description = msg::a_text_grid(), .format = Scene::Format::text};
  scene.box = {0, 0, static_cast<std::int64_t>(width), static_cast<std::int64_t>(grid.rows())};
  for (Coord end; end.y < scene.box.bottom; ++end.y) {
    const std::size_t cells = grid.row(end.y).size();
    if (cells == width || (cells < width && may_end_early)) continue;
    end.x = static_cast<std::int64_t>(std::min(cells, width));
    scene.errors.emplace_back(
        grid.place_of(end),
        columns ? msg::row_against_size_line(cells, width) : msg::row_against_others(cells, width),
        end.y == 0 && has_word(grid.row(0)) ? msg::even_rows_or_remove_title() : msg::even_rows());
    break;
  }
  if (const auto cell = grid.overflow()) {
    scene.errors.emplace_back(grid.place_of(*cell), msg::too_many_kinds(TextGrid::max_others),
                              msg::use_fewer_kinds());
  }
  scene.text = std::make_shared<TextGrid>(std::move(grid));
  return scene;
}

Scene read_text(const Source& source, const std::vector<Rule>& rules) {
  Notation notation(rules);
  return RowReader(source, frame_of(source, notation), notation).read();
}

Scene read_text(Scanner& scanner, std::uint32_t rows, std::uint32_t columns,
                const std::vector<Rule>& rules) {
  const Notation notation(rules);
  Frame frame;
  while (frame.rows.size() < rows) {
    const std::string_view line = scanner.line(msg::the_last_row());
    frame.rows.push_back({{scanner.source().text}, line, content_of(line, notation)});
    check_cells(rows, columns, [&] { return scanner.place_of(line); });
  }
  frame.size = {frame.rows.front(), rows, columns};
  return RowReader(scanner.source(), std::move(frame), notation).read();
}

}  // namespace fewest::input
