// Finds the strings and the lists that have the shape of a grid.
#include <algorithm>
#include <functional>
#include <span>
#include <utility>

#include "base/strings.hpp"
#include "input/packs/pack.hpp"
#include "input/text/lines.hpp"
#include "messages/packs.hpp"

namespace fewest::input {
namespace {

using Form = WrittenGrid::Form;

bool is_list(const Literal* literal) { return literal && literal->kind == Literal::Kind::list; }
bool is_string(const Literal* literal) { return literal && literal->kind == Literal::Kind::string; }
bool is_scalar(const Literal* literal) { return literal && !is_list(literal); }

bool is_one_line(const Literal* literal) {
  return is_string(literal) && literal->text.find('\n') == std::string_view::npos &&
         !(literal->has_escapes && literal->text.find("\\n") != std::string_view::npos);
}

/// The strings that are joined to the first item, and how many items that takes.
std::pair<std::vector<const Literal*>, std::size_t> joined_strings(std::span<const Literal> items,
                                                                   bool ends_with_line) {
  std::vector<const Literal*> strings{&items[0]};
  std::size_t end = 1;
  for (std::size_t at = 1; at < items.size() && !items[at].begins_value; ++at) {
    if (items[at].is_sign({"+", ".", "\\"})) continue;
    if (!is_string(&items[at]) || (ends_with_line && at == end && items[at].begins_line)) break;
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
/// `list("...")`, `[..."..."]`, `"...".split("")`, `"..."sv` and `[...] as Row`. Null if it would
/// have to be computed.
const Literal* literal_in(std::span<const Literal> value) {
  const Literal& last = value.back();
  if (last.items.size() == 4 && last.items[0].is_sign({"."}) && is_string(&last.items[3]))
    return value.size() == 1 ? &last.items[3] : nullptr;
  if (value.size() == 1) return last.kind == Literal::Kind::sign ? nullptr : &last;
  if (value.size() == 4 && is_string(&value[0]) &&
      is_among(value[2].text, {"split", "toCharArray"}))
    return &value[0];
  if (value[1].kind == Literal::Kind::word && is_among(value[1].text, {"as", "s", "sv"}) &&
      value[0].kind != Literal::Kind::word)
    return literal_in(value.first(1));
  const auto is_type = [](const Literal& part) {
    return part.kind == Literal::Kind::word || is_among(part.text, {"<", ">"}) ||
           part.is_list("[") || (is_list(&part) && part.items.empty());
  };
  if (!is_list(&last) || !std::ranges::all_of(value.first(value.size() - 1), is_type))
    return nullptr;
  const bool wraps = is_among(value[0].text, {"list", "Array.from"}) && last.items.size() == 1;
  return wraps ? literal_in(last.items) : &last;
}

/// The values of a list that have no key. None if it is a block of statements.
std::vector<const Literal*> values_in(const Literal& list) {
  std::vector<const Literal*> values;
  const std::span<const Literal> items = list.items;
  for (std::size_t first = 0, end = 0; first < items.size(); first = end) {
    if (items[first].is_sign({";"})) return {};
    for (end = first + 1; end < items.size() && !items[end].begins_value;) ++end;
    if (items[first].key.empty()) values.push_back(literal_in(items.subspan(first, end - first)));
  }
  return values;
}

/// Null if it is given different values, as a variable may be.
const Literal* field_of(const Literal& record, std::initializer_list<std::string_view> keys) {
  const Literal* found = nullptr;
  for (const Literal& item : record.items) {
    if (!item.begins_value || !is_among(item.key, keys)) continue;
    if (!found) found = &item;
    if (item.key == found->key && item.text != found->text) return nullptr;
  }
  return found;
}

std::string_view text_of(const Literal* literal) { return is_scalar(literal) ? literal->text : ""; }

WrittenCell cell_of(const Literal& scalar) { return whole_cell(scalar.text, scalar.has_escapes); }

bool is_written_row(const Literal* value) {
  return is_one_line(value) && cell_of(*value).character == word_cell;
}

/// A row in brackets of its own, as in `{{"###"}, {"#.#"}}` or `{{{1, 1}}, {{1, 0}}}`.
bool is_boxed_row(const Literal* value) {
  if (!is_list(value) || value->items.size() != 1) return false;
  const Literal& row = value->items[0];
  return row.key.empty() && (is_list(&row) || is_written_row(&row));
}

bool spans_lines(const CellRow& row) {
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): both point into the source.
  return std::count(row.front().text.data(), row.back().text.data(), '\n') != 0;
}

/// What the lists round a grid say of it.
struct Surroundings {
  std::string_view key, name, par;
  std::optional<std::uint32_t> width, height;
  const Literal* things = nullptr;
  const char* parent = nullptr;
  bool is_operand = false;
  /// What it is assigned to, or lies in, from the outside in.
  std::vector<Variable> variables;
};

class GridFinder {
 public:
  GridFinder(const Literal& root, Dialect dialect, const Notation& notation)
      : notation_(notation), dialect_(dialect), additions_(root) {}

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
    const bool passes_on = around.is_operand;
    const std::size_t outer_variables = around.variables.size();
    if (!list.is_parentheses()) {
      for (Variable& variable : around.variables) ++variable.depth;
    }
    const std::span<const Literal> items = list.items;
    for (std::size_t at = 0; at < items.size(); ++at) {
      const Literal& item = items[at];
      around.key = item.key.empty() ? outer_key : item.key;
      around.variables.resize(outer_variables);
      if (!item.variable.name.empty()) around.variables.push_back(item.variable);
      if (is_string(&item) && &item != name) {
        const auto [strings, length] =
            joined_strings(items.subspan(at), dialect_ == Dialect::python && !around.parent);
        around.is_operand = passes_on || is_operand(items, at, at + length);
        take_strings(strings, around);
        at += length - 1;
      } else if (is_list(&item) && &item != around.things) {
        around.is_operand = passes_on || is_operand(items, at, at + 1);
        WrittenGrid grid = grid_of(item, around);
        if (grid.rows.empty() || grid.form == Form::part) {
          around.is_operand =
              item.is_parentheses() && (passes_on || holds_operand(items, at, dialect_));
          const std::size_t earlier = grids_.size();
          look_inside(item, around);
          // So that a level is not lost in silence, a part stands for it if no grid lies inside.
          if (grids_.size() > earlier || !has_start(grid, notation_)) continue;
        }
        add(std::move(grid), around);
      }
    }
  }

  void take_strings(const std::vector<const Literal*>& strings, const Surroundings& around) {
    TextLines lines;
    bool is_computed = are_joined_within_a_row(strings);
    for (const Literal* last = nullptr; const Literal* string : strings) {
      // In `"###" + "\n"` the line end ends a row, and is no blank line.
      if (is_one_line(std::exchange(last, string)) && string->text == "\\n") continue;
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

  /// Whether these are tiles, and not strings that each hold a row of them.
  bool are_tiles(const std::vector<const Literal*>& values) const {
    std::size_t tiles = 0;
    for (const Literal* value : values) {
      if (!is_scalar(value)) continue;
      const WrittenCell cell = cell_of(*value);
      const bool is_word = is_string(value) && cell.character == word_cell;
      if (is_word && notation_.rule_for(cell)) return true;
      tiles += !is_word;
    }
    return tiles > 0 && 2 * tiles >= values.size();
  }

  /// What is not written out becomes a flaw of the grid.
  static CellRow tiles_of(const std::vector<const Literal*>& values, Message& flaw) {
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

  /// It has no rows if the list is no grid.
  WrittenGrid grid_of(const Literal& list, const Surroundings& around) const {
    std::vector<const Literal*> values = values_in(list);
    const bool is_round = list.text == "(";
    if (values.size() < (is_round ? 2U : 1U)) return {};
    Message flaw;
    const bool is_row = are_tiles(values);
    if (is_row && around.width && values.size() >= *around.width) {
      const CellRow cells = tiles_of(values, flaw);
      if (cells.size() < *around.width || (is_round && !flaw.empty())) return {};
      WrittenGrid grid = folded(cells, around);
      if (!flaw.empty()) grid.flaw = flaw;
      return grid;
    }
    // Names may stand for rows, as in `[wall, "#@.#", wall]`.
    if (is_row) std::ranges::replace_if(values, std::not_fn(is_written_row), nullptr);
    // The first argument of Java's String.join, and the mark that ends a list in C.
    if (is_round && text_of(values[0]) == "\\n") values.erase(values.begin());
    if (dialect_ == Dialect::c && is_among(text_of(values.back()), {"NULL", "nullptr"}))
      values.pop_back();
    const bool is_boxed = values.size() > 1 && std::ranges::all_of(values, is_boxed_row);
    for (const Literal*& value : values) {
      if (!is_boxed) break;
      if (value->is_list("(")) flaw = msg::grid_is_computed();
      value = &value->items[0];
    }
    WrittenGrid grid =
        std::ranges::any_of(values, is_one_line) ? of_strings(values) : of_lists(values);
    const std::size_t rows = grid.rows.size();
    if (rows == 0 || (rows == 1 && (is_round || grid.rows[0].size() == 1))) return {};
    if (is_row || 2 * rows < values.size()) grid.form = Form::part;
    if (rows != values.size() || !flaw.empty()) grid.flaw = msg::grid_is_computed();
    const auto is_word = [](const Literal* one) { return is_string(one) && has_word(one->text); };
    if (grid.form == Form::part)
      return is_round || std::ranges::any_of(values, is_word) ? WrittenGrid{} : grid;
    return unless_rows_are_levels(std::move(grid), around, is_boxed);
  }

  /// Rows that each have a start may be whole levels: flat ones, or ones of a single row.
  WrittenGrid unless_rows_are_levels(WrittenGrid grid, const Surroundings& around,
                                     bool is_boxed) const {
    std::size_t with_any = 0;
    std::size_t with_one = 0;
    std::size_t flat = 0;
    for (const CellRow& row : grid.rows) {
      CellCounts counts;
      counts.add(row, notation_);
      with_any += counts.starts > 0;
      if (!has_start({.form = Form::flat, .rows = {row}}, notation_)) continue;
      with_one += counts.starts == 1;
      flat += around.width && row.size() > *around.width;
    }
    const std::size_t rows = grid.rows.size();
    if (2 * (is_boxed ? with_any : flat) > rows) return {};
    if (rows > 1 ? 4 * with_one > 3 * rows : spans_lines(grid.rows[0]))
      grid.flaw = msg::rows_may_be_levels();
    return grid;
  }

  /// A string beside a list, or beside a string of several lines, is most likely its name.
  WrittenGrid of_strings(const std::vector<const Literal*>& values) const {
    TextLines lines;
    WrittenGrid grid{Form::strings};
    for (const Literal* value : values) {
      if (is_one_line(value)) {
        lines.push_back(value->text);
        if (value->is_template) grid.flaw = msg::grid_is_computed();
      } else if (is_string(value) || (is_list(value) && value->text != "(")) {
        grid.form = Form::part;
      }
    }
    const Literal* const first = *std::ranges::find_if(values, is_one_line);
    grid.rows = rows_of(lines, first->has_escapes, notation_for(lines, notation_));
    return grid;
  }

  WrittenGrid of_lists(const std::vector<const Literal*>& values) const {
    std::vector<const Literal*> all;
    WrittenGrid grid{Form::lists};
    for (const Literal* value : values) {
      if (!is_list(value)) continue;
      const std::vector<const Literal*> tiles = values_in(*value);
      all.insert(all.end(), tiles.begin(), tiles.end());
      CellRow row = tiles_of(tiles, grid.flaw);
      if (!row.empty()) grid.rows.push_back(std::move(row));
    }
    if (std::ranges::any_of(all, is_list)) grid.form = Form::part;
    return are_tiles(all) ? grid : WrittenGrid{};
  }

  void add(WrittenGrid grid, const Surroundings& around) {
    if (grid.name.empty()) grid.name = around.name;
    if (around.is_operand) grid.flaw = msg::grid_is_computed();
    for (const Variable& variable : around.variables) {
      if (grid.addition.empty()) grid.addition = additions_.after(grid.rows[0][0].text, variable);
    }
    grid.par = around.par;
    grid.key = around.key;
    grid.parent = around.parent;
    if (is_list(around.things) && same_word(around.key, "cells") &&
        std::exchange(things_taken_, around.things) != around.things)
      add_things(*around.things, grid);
    grids_.push_back(std::move(grid));
  }

  static void add_things(const Literal& things, WrittenGrid& grid) {
    for (const Literal& thing : things.items) {
      const auto x = whole_number(text_of(field_of(thing, {"x"})));
      const auto y = whole_number(text_of(field_of(thing, {"y"})));
      const Literal* const tile = field_of(thing, {"tile"});
      if (x && y && is_scalar(tile) && *y < grid.rows.size() && *x < grid.rows[*y].size()) {
        grid.things.emplace_back(Coord{.y = *y, .x = *x}, cell_of(*tile));
      } else if (grid.flaw.empty()) {
        grid.flaw = msg::bad_thing(grid.things.size() + 1);
      }
    }
  }

  const Notation& notation_;
  Dialect dialect_;
  Additions additions_;
  std::vector<WrittenGrid> grids_;
  const Literal* things_taken_ = nullptr;
};

}  // namespace

std::vector<WrittenGrid> grids_in(const Literal& root, Dialect dialect, const Notation& notation) {
  return GridFinder(root, dialect, notation).find(root);
}

}  // namespace fewest::input
