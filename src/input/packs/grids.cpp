#include "input/packs/grids.hpp"

#include <algorithm>
#include <iterator>
#include <span>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/text/lines.hpp"
#include "input/text/spelling.hpp"
#include "messages/packs.hpp"

namespace fewest::input {
namespace {

using Form = WrittenGrid::Form;
using TextLines = std::vector<std::string_view>;

/// The rows are separated all or none, as the first is.
std::vector<CellRow> rows_of(const TextLines& lines, bool has_escapes, const Notation& notation) {
  const Spelling first = row_in(lines.front(), notation).spelling;
  const bool is_wrapped = first == Spelling::table || first == Spelling::quoted;
  const Spelling plain = first == Spelling::compact && has_escapes ? Spelling::quoted : first;
  std::vector<CellRow> rows;
  for (const std::string_view line : lines) {
    rows.push_back(
        cells_of(is_wrapped ? row_in(line, notation) : WrittenRow{line, plain}, notation));
    if (rows.back().empty()) rows.back().push_back({empty_cell, line});
  }
  return rows;
}

bool is_pack_comment(std::string_view line, const Notation& notation) {
  line = trimmed(line);
  return (line.starts_with(';') || line.starts_with("//")) && !notation.has_role(line[0]);
}

/// A dropped row gives a believable wrong answer, so a title must be what no row could be.
bool is_pack_title(std::string_view line, bool fits_rows, const Notation& notation) {
  if (is_pack_comment(line, notation)) return true;
  line = trimmed(line);
  if (line.starts_with("# ")) line.remove_prefix(2);
  if (line.starts_with('#') || line.starts_with('.')) return false;
  if (!has_word(line)) return false;
  std::size_t foreign = 0;
  std::size_t drawn = 0;
  for (const WrittenCell& cell : cells_of({line}, notation)) {
    foreign += notation.has_role(cell.character) ? 0 : 1;
    drawn += cell.character != ' ' && notation.is_terrain(cell.character) ? 1 : 0;
  }
  const auto is_named_word = [&](const WrittenCell& cell) {
    return cell.character == word_cell && notation.rule_for(cell);
  };
  if (fits_rows && foreign < 2 && line.find(' ') == line.npos) return false;
  if (line.find_first_of(",;\t") != line.npos &&
      std::ranges::any_of(cells_of(row_in(line, notation), notation), is_named_word))
    return false;
  if (foreign >= 2 && 2 * drawn < line.size()) return true;
  return 8 * drawn <= line.size() && (foreign > 0 || !fits_rows || is_upper(line[0]));
}

WrittenGrid grid_of_lines(TextLines lines, bool has_escapes, const Notation& notation) {
  std::size_t indentation = std::string_view::npos;
  for (const std::string_view line : lines)
    indentation = std::min(indentation, line.find_first_not_of(" \t"));
  const bool has_spaces = notation.has_role(' ');
  const bool keeps = has_spaces && !lines.front().starts_with('\t');
  for (std::string_view& line : lines) {
    if (!keeps) line.remove_prefix(indentation);
    line = line.substr(0, line.find_last_not_of(has_spaces ? "\t" : " \t") + 1);
  }
  return {.rows = rows_of(lines, has_escapes, notation),
          .edges = std::pair(row_in(lines.front(), notation), row_in(lines.back(), notation)),
          .indentation = keeps ? indentation : 0};
}

/// Whether `piece` could be rows of `level` that a stray line has cut off.
bool may_be_part_of(const WrittenGrid& level, const WrittenGrid& piece, const Notation& notation) {
  const auto is_tiles = [&](const CellRow& row) {
    return std::ranges::all_of(
        row, [&](const WrittenCell& cell) { return notation.rule_for(cell) != nullptr; });
  };
  const bool fits = notation.has_role(' ') || level.rows[0].size() == piece.rows[0].size();
  return fits && !has_start(piece, notation) && has_start(level, notation) &&
         std::ranges::any_of(piece.rows, is_tiles);
}

std::vector<WrittenGrid> grids_in_lines(const TextLines& lines, bool has_escapes,
                                        const Notation& notation, std::size_t fewest) {
  struct Paragraph {
    std::string_view title;
    TextLines rows;
    /// Whether a line of spaces, which could be a row, is all that parts it from the last.
    bool may_go_on = false;
    /// Whether a title parts it from the last. A comment between two rows need not be one.
    bool is_set_apart = false;
  };
  std::vector<Paragraph> paragraphs(1);
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const std::string_view line = lines[at];
    const bool fits = (at > 0 && lines[at - 1].size() == line.size()) ||
                      (at + 1 < lines.size() && lines[at + 1].size() == line.size());
    const bool is_gap = trimmed(line).empty();
    const bool is_number = !fits && paragraphs.back().rows.empty() && line.size() <= 3 &&
                           at + 1 < lines.size() && lines[at + 1].size() > 3 && whole_number(line);
    if (!is_gap && !is_number && !is_pack_title(line, fits, notation)) {
      paragraphs.back().rows.push_back(line);
      continue;
    }
    const bool ends_rows = !paragraphs.back().rows.empty();
    if (ends_rows) paragraphs.emplace_back();
    paragraphs.back().may_go_on = ends_rows && is_gap && fits && notation.has_role(' ');
    // A title that touches the rows above it and none below is theirs, unless they have one.
    const bool is_above_gap = at + 1 == lines.size() || trimmed(lines[at + 1]).empty();
    const bool is_caption = ends_rows && paragraphs.end()[-2].title.empty() && is_above_gap;
    const bool is_remark = ends_rows && !is_above_gap && is_pack_comment(line, notation);
    paragraphs.back().is_set_apart |= !is_gap && !is_remark;
    Paragraph& titled = paragraphs.end()[is_caption ? -2 : -1];
    if (is_gap || !titled.title.empty()) continue;
    const std::size_t first = std::min(line.find_first_not_of(" \t;/#=-["), line.size());
    const std::string_view title = line.substr(first);
    titled.title = title.substr(0, title.find_last_not_of(" \t:=-]") + 1);
  }
  if (paragraphs.back().rows.empty()) paragraphs.pop_back();
  std::vector<WrittenGrid> grids;
  if (paragraphs.size() < fewest) return grids;
  for (Paragraph& paragraph : paragraphs) {
    grids.push_back(grid_of_lines(std::move(paragraph.rows), has_escapes, notation));
    grids.back().name = paragraph.title;
    if (grids.size() == 1) continue;
    WrittenGrid& above = grids.end()[-2];
    WrittenGrid& below = grids.back();
    if (paragraph.may_go_on) {
      above.flaw = below.flaw = msg::spaces_may_be_a_row();
    } else if (!paragraph.is_set_apart) {
      if (may_be_part_of(above, below, notation)) above.flaw = msg::level_may_be_cut();
      if (may_be_part_of(below, above, notation)) below.flaw = msg::level_may_be_cut();
    }
  }
  return grids;
}

/// Splits at line ends, be they real or written as \n. An empty first or last line is none.
void add_lines_of(std::string_view text, bool has_escapes, TextLines& lines) {
  std::size_t begin = 0;
  const auto end_line = [&](std::size_t end, std::size_t next) {
    std::string_view line = text.substr(begin, end - begin);
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (has_escapes && line.ends_with("\\r")) line.remove_suffix(2);
    if (!line.empty() || (begin == 0 ? next == text.size() : end != text.size()))
      lines.push_back(line);
    begin = next;
  };
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!has_escapes) at = std::min(text.find('\n', at), text.size() - 1);
    if (text[at] == '\n') end_line(at, at + 1);
    if (!has_escapes || text[at] != '\\' || at + 1 == text.size()) continue;
    ++at;
    if (text[at] == 'n') end_line(at - 1, at + 1);
    if (text[at] != '\n' && !text.substr(at).starts_with("\r\n")) continue;
    // A backslash before a line end joins two lines, which are two rows all the same.
    const std::size_t backslash = std::exchange(at, text.find('\n', at)) - 1;
    if (backslash > begin) end_line(backslash, at + 1);
    begin = at + 1;
  }
  end_line(text.size(), text.size());
}

bool is_list(const Literal* literal) { return literal && literal->kind == Literal::Kind::list; }
bool is_string(const Literal* literal) { return literal && literal->kind == Literal::Kind::string; }
bool is_scalar(const Literal* literal) { return literal && !is_list(literal); }

bool is_one_line(const Literal* literal) {
  return is_string(literal) && literal->text.find('\n') == std::string_view::npos &&
         !(literal->has_escapes && literal->text.find("\\n") != std::string_view::npos);
}

bool is_sign_among(const Literal& item, std::initializer_list<std::string_view> signs) {
  return item.kind == Literal::Kind::sign && is_among(item.text, signs);
}

/// Whether the expression round the items from `first` to `end` adds to them or changes them.
bool is_operand(std::span<const Literal> items, std::size_t first, std::size_t end) {
  if (!items[first].begins_value && first > 0 && is_sign_among(items[first - 1], {"+", "."}))
    return true;
  if (end < items.size() && is_sign_among(items[end], {"\\"})) ++end;
  if (end == items.size() || items[end].begins_value) return false;
  const Literal& next = items[end];
  if (is_list(&next)) return next.text == "[";
  if (!is_sign_among(next, {"."})) return is_sign_among(next, {"+", "*"});
  return end + 1 < items.size() &&
         is_among(items[end + 1].text,
                  {".", "concat", "format", "gsub", "replace", "replaceAll", "reverse"});
}

/// The strings that are joined to the first item, and how many items that takes.
std::pair<std::vector<const Literal*>, std::size_t> joined_strings(std::span<const Literal> items) {
  std::vector<const Literal*> strings{&items[0]};
  std::size_t end = 1;
  for (std::size_t at = 1; at < items.size() && !items[at].begins_value; ++at) {
    if (is_sign_among(items[at], {"+", ".", "\\"})) continue;
    if (!is_string(&items[at])) break;
    strings.push_back(&items[at]);
    end = at + 1;
  }
  return {std::move(strings), end};
}

/// Strings without any line end are a row each. Otherwise only a line end parts two rows.
bool are_joined_within_a_row(const std::vector<const Literal*>& strings) {
  if (std::ranges::all_of(strings, is_one_line)) return false;
  bool is_row_open = false;
  for (const Literal* string : strings) {
    const std::string_view text = string->text;
    if (text.empty()) continue;
    const bool ends_row = text.starts_with('\n') || text.starts_with('\r') ||
                          text.starts_with("\\n") || text.starts_with("\\r");
    if (is_row_open && !ends_row) return true;
    is_row_open = !text.ends_with('\n') && !text.ends_with("\\n");
  }
  return false;
}

/// The literal that a value spells, less wrappers that change nothing: `new int[] {...}`,
/// `list("...")` and `"...".split("")`. Null if it would have to be computed.
const Literal* literal_in(std::span<const Literal> value) {
  const Literal& last = value.back();
  if (value.size() == 1) return last.kind == Literal::Kind::sign ? nullptr : &last;
  if (value.size() == 4 && is_string(&value[0]) &&
      is_among(value[2].text, {"split", "toCharArray"}))
    return &value[0];
  const auto is_type = [](const Literal& part) {
    return part.kind == Literal::Kind::word || is_among(part.text, {"<", ">"}) ||
           (is_list(&part) && part.items.empty());
  };
  if (!is_list(&last) || !std::ranges::all_of(value.first(value.size() - 1), is_type))
    return nullptr;
  const bool wraps = value[0].text == "list" && last.items.size() == 1;
  return wraps ? literal_in(last.items) : &last;
}

/// The values of a list that have no key. None if it is a block of statements.
std::vector<const Literal*> values_in(const Literal& list) {
  std::vector<const Literal*> values;
  const std::span<const Literal> items = list.items;
  for (std::size_t first = 0, end = 0; first < items.size(); first = end) {
    if (items[first].kind == Literal::Kind::sign && items[first].text == ";") return {};
    for (end = first + 1; end < items.size() && !items[end].begins_value;) ++end;
    if (items[first].key.empty()) values.push_back(literal_in(items.subspan(first, end - first)));
  }
  return values;
}

const Literal* field_of(const Literal& record, std::initializer_list<std::string_view> keys) {
  const auto found = std::ranges::find_if(record.items, [&](const Literal& item) {
    return item.begins_value && is_among(item.key, keys);
  });
  return found == record.items.end() ? nullptr : &*found;
}

std::string_view text_of(const Literal* literal) { return is_scalar(literal) ? literal->text : ""; }

/// What the lists round a grid say of it.
struct Surroundings {
  std::string_view key, name, par;
  std::optional<std::uint32_t> width, height;
  const Literal* things = nullptr;
  const char* parent = nullptr;
  bool is_operand = false;
};

class GridFinder {
 public:
  explicit GridFinder(const Notation& notation) : notation_(notation) {}

  std::vector<WrittenGrid> find(const Literal& root) {
    look_inside(root, {});
    return std::move(grids_);
  }

 private:
  void look_inside(const Literal& list, Surroundings around) {
    const auto number = [&](std::initializer_list<std::string_view> keys) {
      return whole_number(text_of(field_of(list, keys)));
    };
    const auto width = number({"width", "w", "cols", "columns", "mapWidth", "map_width"});
    if (width && *width > 1) {
      around.width = width;
      around.height = number({"height", "h", "rows", "mapHeight", "map_height"});
    }
    const Literal* const name = field_of(list, {"name", "title"});
    around.name = is_string(name) ? name->text : "";
    around.par = text_of(field_of(list, {"par"}));
    around.things = field_of(list, {"things"});
    around.parent = list.text.data();
    const std::string_view outer_key = around.key;
    const std::span<const Literal> items = list.items;
    for (std::size_t at = 0; at < items.size(); ++at) {
      const Literal& item = items[at];
      around.key = item.key.empty() ? outer_key : item.key;
      if (is_string(&item) && &item != name) {
        const auto [strings, length] = joined_strings(items.subspan(at));
        around.is_operand = is_operand(items, at, at + length);
        take_strings(strings, around);
        at += length - 1;
      } else if (is_list(&item) && &item != around.things) {
        around.is_operand = is_operand(items, at, at + 1);
        if (!take_list(item, around)) look_inside(item, around);
      }
    }
  }

  void take_strings(const std::vector<const Literal*>& strings, const Surroundings& around) {
    TextLines lines;
    bool is_computed = are_joined_within_a_row(strings);
    for (const Literal* string : strings) {
      add_lines_of(string->text, string->has_escapes, lines);
      is_computed |= string->is_template;
    }
    const bool has_escapes = strings[0]->has_escapes;
    const bool is_argument = around.parent && *around.parent == '(';
    if (lines.size() == 1 && !is_argument && around.width && lines[0].size() > *around.width) {
      add(folded(rows_of(lines, has_escapes, notation_)[0], around), around);
    } else if (lines.size() > 1) {
      for (WrittenGrid& grid : grids_in_lines(lines, has_escapes, notation_, 1)) {
        grid.edges.reset();
        if (is_computed) grid.flaw = msg::grid_is_computed();
        add(std::move(grid), around);
      }
    }
  }

  WrittenCell cell_of(const Literal& scalar) const {
    if (scalar.text.empty()) return {empty_cell, scalar.text};
    const CellRow cells = cells_of(
        {scalar.text, scalar.has_escapes ? Spelling::quoted : Spelling::compact}, notation_);
    return cells.size() == 1 ? cells[0] : WrittenCell{word_cell, scalar.text};
  }

  /// Whether these are tiles, and not strings that each hold a row of them.
  bool are_tiles(const std::vector<const Literal*>& values) const {
    const auto is_tile = [&](const Literal* value) {
      if (!is_scalar(value)) return false;
      const WrittenCell cell = cell_of(*value);
      return !is_string(value) || cell.character != word_cell || notation_.rule_for(cell);
    };
    return !values.empty() && 2 * std::ranges::count_if(values, is_tile) >= std::ssize(values);
  }

  /// What is not written out becomes a flaw of the grid.
  CellRow tiles_of(const std::vector<const Literal*>& values, Message& flaw) const {
    CellRow row;
    for (const Literal* value : values) {
      if (is_scalar(value)) row.push_back(cell_of(*value));
    }
    if (row.size() != values.size()) flaw = msg::grid_is_computed();
    return row;
  }

  static WrittenGrid folded(const CellRow& cells, const Surroundings& around) {
    WrittenGrid grid{Form::flat};
    const std::size_t width = *around.width;
    for (std::size_t at = 0; at < cells.size(); ++at) {
      if (at % width == 0) grid.rows.emplace_back();
      grid.rows.back().push_back(cells[at]);
    }
    if (cells.size() != width * around.height.value_or(grid.rows.size()))
      grid.flaw = msg::cells_against_size(cells.size(), width);
    return grid;
  }

  bool take_list(const Literal& list, const Surroundings& around) {
    const std::vector<const Literal*> values = values_in(list);
    const bool is_round = list.text == "(";
    if (values.size() < (is_round ? 2U : 1U)) return false;
    Message flaw;
    WrittenGrid grid;
    if (are_tiles(values)) {
      const CellRow cells = tiles_of(values, flaw);
      if (!around.width || cells.size() < *around.width || (is_round && !flaw.empty()))
        return false;
      grid = folded(cells, around);
    } else {
      grid = std::ranges::any_of(values, is_one_line) ? of_strings(values) : of_lists(values, flaw);
      if (grid.rows.empty() || 2 * grid.rows.size() < values.size()) return false;
      if (grid.rows.size() == 1 && (is_round || grid.rows[0].size() == 1)) return false;
      if (grid.rows.size() != values.size()) flaw = msg::grid_is_computed();
      if (grid.form == Form::lists && are_flat_levels(grid.rows, around)) return false;
    }
    if (!flaw.empty()) grid.flaw = flaw;
    add(std::move(grid), around);
    return true;
  }

  /// A string beside a list, or beside a string of several lines, is its name and no row.
  WrittenGrid of_strings(const std::vector<const Literal*>& values) const {
    TextLines lines;
    WrittenGrid grid{Form::strings};
    for (const Literal* value : values) {
      if (is_one_line(value)) {
        lines.push_back(value->text);
        if (value->is_template) grid.flaw = msg::grid_is_computed();
      } else if (is_string(value) || (is_list(value) && value->text != "(")) {
        return {};
      }
    }
    const Literal* const first = *std::ranges::find_if(values, is_one_line);
    grid.rows = rows_of(lines, first->has_escapes, notation_);
    return grid;
  }

  WrittenGrid of_lists(const std::vector<const Literal*>& values, Message& flaw) const {
    std::vector<const Literal*> all;
    WrittenGrid grid{Form::lists};
    for (const Literal* value : values) {
      if (!is_list(value)) continue;
      const std::vector<const Literal*> tiles = values_in(*value);
      all.insert(all.end(), tiles.begin(), tiles.end());
      if (CellRow row = tiles_of(tiles, flaw); !row.empty()) grid.rows.push_back(std::move(row));
    }
    return are_tiles(all) && std::ranges::none_of(all, is_list) ? grid : WrittenGrid{};
  }

  /// Whether what looks like rows are whole levels, which share a width.
  bool are_flat_levels(const std::vector<CellRow>& rows, const Surroundings& around) const {
    const auto is_level = [&](const CellRow& row) {
      return row.size() > *around.width &&
             has_start({.form = Form::flat, .rows = {row}}, notation_);
    };
    return around.width && 2 * std::ranges::count_if(rows, is_level) > std::ssize(rows);
  }

  void add(WrittenGrid grid, const Surroundings& around) {
    if (grid.name.empty()) grid.name = around.name;
    if (around.is_operand) grid.flaw = msg::grid_is_computed();
    grid.par = around.par;
    grid.key = around.key;
    grid.parent = around.parent;
    if (is_list(around.things) && same_word(around.key, "cells") &&
        std::exchange(things_taken_, around.things) != around.things)
      add_things(*around.things, grid);
    grids_.push_back(std::move(grid));
  }

  void add_things(const Literal& things, WrittenGrid& grid) const {
    for (const Literal& thing : things.items) {
      const auto x = whole_number(text_of(field_of(thing, {"x"})));
      const auto y = whole_number(text_of(field_of(thing, {"y"})));
      const Literal* const tile = field_of(thing, {"tile"});
      if (x && y && is_scalar(tile) && *y < grid.rows.size() && *x < grid.rows[*y].size()) {
        grid.things.push_back({{.y = *y, .x = *x}, cell_of(*tile)});
      } else if (grid.flaw.empty()) {
        grid.flaw = msg::bad_thing(grid.things.size() + 1);
      }
    }
  }

  const Notation& notation_;
  std::vector<WrittenGrid> grids_;
  const Literal* things_taken_ = nullptr;
};

}  // namespace

std::vector<WrittenGrid> grids_in_text(std::string_view text, const Notation& notation,
                                       std::size_t fewest) {
  TextLines lines;
  add_lines_of(text, false, lines);
  // Among cells that tabs part, a line of tabs is a row of empty cells and parts no grids.
  const auto has_tab = [](std::string_view line) { return line.find('\t') != line.npos; };
  const auto is_empty_row = [&](auto line) { return has_tab(line) && trimmed(line).empty(); };
  if (std::ranges::any_of(lines, is_empty_row) &&
      std::ranges::any_of(lines, [&](auto line) { return has_tab(trimmed(line)); }))
    return {};
  return grids_in_lines(lines, false, notation, fewest);
}

std::vector<WrittenGrid> grids_in(const Literal& root, const Notation& notation) {
  return GridFinder(notation).find(root);
}

bool has_start(const WrittenGrid& grid, const Notation& notation) {
  bool is_numbers = true;
  std::size_t standard_starts = 0;
  for (const CellRow& row : grid.rows) {
    for (const WrittenCell& cell : row) {
      is_numbers &= cell.character == word_cell || whole_number(cell.text).has_value();
      const Rule* const rule = notation.rule_for(cell);
      if (!rule || !rule->gives(Role::start)) continue;
      if (!rule->is_built_in()) return true;
      ++standard_starts;
    }
  }
  const bool is_text = grid.form == Form::lines || grid.form == Form::strings;
  return is_numbers ? is_text && standard_starts == 1 : standard_starts > 0;
}

}  // namespace fewest::input
