// Finds the strings and the lists that have the shape of a grid.
#include <algorithm>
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
std::pair<std::vector<const Literal*>, std::size_t> joined_strings(std::span<const Literal> items) {
  std::vector<const Literal*> strings{&items[0]};
  std::size_t end = 1;
  for (std::size_t at = 1; at < items.size() && !items[at].begins_value; ++at) {
    if (items[at].is_sign({"+", ".", "\\"})) continue;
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
    if (items[first].is_sign({";"})) return {};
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

WrittenCell cell_of(const Literal& scalar) { return whole_cell(scalar.text, scalar.has_escapes); }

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
        const auto [strings, length] = joined_strings(items.subspan(at));
        around.is_operand = passes_on || is_operand(items, at, at + length);
        take_strings(strings, around);
        at += length - 1;
      } else if (is_list(&item) && &item != around.things) {
        around.is_operand = passes_on || is_operand(items, at, at + 1);
        if (take_list(item, around)) continue;
        around.is_operand =
            item.is_parentheses() && (passes_on || holds_operand(items, at, dialect_));
        look_inside(item, around);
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
    grid.rows = rows_of(lines, first->has_escapes, notation_for(lines, notation_));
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
