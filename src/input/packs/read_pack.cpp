#include "input/packs/read_pack.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/detect.hpp"
#include "input/packs/grids.hpp"
#include "input/text/ambiguities.hpp"
#include "input/text/lines.hpp"
#include "input/text/read_text.hpp"
#include "input/text/spelling.hpp"
#include "messages/common.hpp"
#include "messages/editor_files.hpp"
#include "messages/packs.hpp"

namespace fewest::input {
namespace {

struct FoundGrid : WrittenGrid {
  /// One for each row.
  std::vector<Anchor> anchors;
  std::size_t width = 0;
  bool has_start = false;
  /// Why it is no level. Empty if it is one, even one that is broken.
  Message left_out;
};

/// Each anchor is counted from the last, so that a file on one line takes no longer than another.
std::vector<FoundGrid> with_anchors(std::vector<WrittenGrid> written, const Source& source) {
  std::vector<FoundGrid> grids;
  Anchor anchor{source.text};
  for (WrittenGrid& one : written) {
    FoundGrid& grid = grids.emplace_back(FoundGrid{std::move(one)});
    for (const CellRow& row : grid.rows) {
      const auto length = static_cast<std::size_t>(row[0].text.data() - anchor.text.data());
      // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): it reaches to the next anchor.
      const Place step = place_at("", {anchor.text.data(), length}, length);
      anchor = {row[0].text, static_cast<std::uint32_t>(anchor.line + step.line - 1),
                static_cast<std::uint32_t>(step.column + (step.line == 1 ? anchor.column - 1 : 0))};
      grid.anchors.push_back(anchor);
      grid.width = std::max(grid.width, row.size());
    }
  }
  return grids;
}

/// Whether most of its cells are tiles. Any prose could be read as keys and doors, so the standard
/// letters count only in a grid whose rows are of one length and hold nothing foreign.
bool is_drawn_in_tiles(const FoundGrid& grid, const Notation& notation) {
  std::size_t cells = 0;
  std::size_t tiles = 0;
  std::size_t letters = 0;
  for (const CellRow& row : grid.rows) {
    for (const WrittenCell& cell : row) {
      if (cell.character == ' ') continue;
      ++cells;
      const Rule* const rule = notation.rule_for(cell);
      if (rule) ++(rule->is_built_in() && has_key(rule->role) ? letters : tiles);
    }
  }
  return 2 * tiles > cells || (tiles > 1 && tiles + letters == grid.rows.size() * grid.width);
}

/// "level1" and "level2" are one key.
std::string_view stem_of(std::string_view key) {
  return key.substr(0, key.find_last_not_of("0123456789") + 1);
}

/// A grid is a level if it has a start, or is of one kind with one that has: in the same form, and
/// under the same key or else beside it and drawn in tiles.
void sort_out(std::vector<FoundGrid>& grids, const Notation& notation, bool has_given_start) {
  std::set<std::pair<WrittenGrid::Form, std::string_view>> keys;
  std::set<std::pair<WrittenGrid::Form, const char*>> parents;
  std::size_t widest = 0;
  for (FoundGrid& grid : grids) {
    const bool is_drawn = is_drawn_in_tiles(grid, notation);
    const bool is_exported = same_word(grid.key, "cells") && !grid.things.empty();
    grid.has_start = is_exported || (has_given_start ? is_drawn : has_start(grid, notation));
    if (!grid.has_start) {
      grid.left_out = msg::grid_has_no_start();
    } else if (!is_drawn && !is_exported) {
      grid.left_out = msg::grid_is_not_tiles();
    } else {
      widest = std::max(widest, grid.width);
      keys.emplace(grid.form, stem_of(grid.key));
      parents.emplace(grid.form, grid.parent);
    }
  }
  for (FoundGrid& grid : grids) {
    const bool is_pairs = grid.form == WrittenGrid::Form::lists && grid.width <= 2 && widest > 2;
    const bool shares_key = keys.contains({grid.form, stem_of(grid.key)});
    const bool shares_parent = parents.contains({grid.form, grid.parent});
    if (is_pairs && !(grid.has_start && grid.left_out.empty() && !grid.name.empty())) {
      grid.left_out = msg::grid_is_pairs();
    } else if (is_drawn_in_tiles(grid, notation)
                   ? shares_key || shares_parent
                   : shares_key && (grid.has_start || grid.rows.size() > 1)) {
      grid.left_out = {};
    }
  }
}

/// Whether a walk from a start could come to the indentation, or past the end of a short row.
bool is_open_to_margin(const FoundGrid& grid, const Notation& notation) {
  std::vector<Coord> waiting;
  std::vector<std::vector<bool>> is_closed;
  for (const CellRow& row : grid.rows) {
    is_closed.emplace_back();
    for (const WrittenCell& cell : row) {
      const Rule* const rule = notation.rule_for(cell);
      if (rule && rule->gives(Role::start))
        waiting.push_back({std::ssize(is_closed) - 1, std::ssize(is_closed.back())});
      is_closed.back().push_back(rule && rule->role == Role::wall);
    }
  }
  for (const WrittenThing& thing : grid.things) waiting.push_back(thing.coord);
  if (waiting.empty()) return true;
  const Box box{0, 0, static_cast<std::int64_t>(grid.width), std::ssize(grid.rows)};
  while (!waiting.empty()) {
    const Coord coord = waiting.back();
    waiting.pop_back();
    if (!box.contains(coord)) continue;
    const auto x = static_cast<std::size_t>(coord.x);
    if (x < grid.indentation || x >= is_closed[coord.y].size()) return true;
    if (is_closed[coord.y][x]) continue;
    is_closed[coord.y][x] = true;
    for (const Coord step : {Coord{0, 1}, {0, -1}, {1, 0}, {-1, 0}})
      waiting.push_back(coord + step);
  }
  return false;
}

Scene scene_of_grid(const FoundGrid& grid, const std::string& file, const Notation& notation) {
  TextGrid text(file);
  for (std::size_t y = 0; y < grid.rows.size(); ++y) text.add_row(grid.anchors[y], grid.rows[y]);
  const Place place = text.place_of({});
  if (!grid.flaw.empty()) throw InputError(place, grid.flaw, msg::see_json_form());
  if (!grid.has_start) throw InputError(place, msg::level_lacks_start(), msg::name_the_start());
  const bool is_fenced = notation.gives(' ', Role::wall) ||
                         (notation.has_role(' ') && !is_open_to_margin(grid, notation));
  if (grid.indentation > 0 && !is_fenced)
    throw InputError(place, msg::indentation_may_be_floor(), msg::see_json_form());
  Scene scene = scene_of(std::move(text), std::nullopt, is_fenced);
  if (grid.edges && grid.indentation == 0)
    find_stray_edges(scene, grid.edges->first, grid.edges->second, notation);
  scene.is_in_pack = true;
  scene.par = whole_number(grid.par);
  for (const WrittenThing& thing : grid.things) scene.things.emplace_back(thing.coord, thing.tile);
  return scene;
}

std::string unescaped(std::string_view name, const Notation& notation) {
  std::string text;
  for (const WrittenCell& cell : cells_of({name, Spelling::quoted}, notation))
    text += cell.text.starts_with('\\') && cell.character < empty_cell ? to_utf8(cell.character)
                                                                       : std::string(cell.text);
  return text;
}

/// The grids of a file that is a pack.
std::optional<std::vector<FoundGrid>> grids_of_pack(const Source& source, const Notation& notation,
                                                    bool takes_one_grid) {
  const std::string_view text = trimmed(source.text);
  const auto dialect = dialect_of(source.name);
  const bool is_json = syntax_of(source) == Syntax::json;
  if (dialect || is_json || text.starts_with('[')) {
    if (!dialect && !is_json && text.size() > max_pack_bytes) return std::nullopt;
    const Literals literals = read_literals(source, dialect.value_or(Dialect::javascript));
    auto grids = with_anchors(grids_in(literals.root, notation), source);
    if (literals.unclosed) {
      const Message flaw = msg::bracket_never_closed(source.place_of(*literals.unclosed).line);
      for (FoundGrid& grid : grids) grid.flaw = flaw;
    }
    // A list that is all of the file is one of the ways to write a text grid.
    const bool is_bare = !dialect && !is_json && !grids.empty() && !grids[0].parent;
    if (is_bare && !(takes_one_grid && grids.size() == 1)) return std::nullopt;
    if (!grids.empty() || (dialect && !looks_like_a_level(source))) return grids;
    if (is_json) return std::nullopt;
  }
  if (text.size() > max_pack_bytes) return std::nullopt;
  auto grids = with_anchors(grids_in_text(source.text, notation, takes_one_grid ? 1 : 2), source);
  const auto starts = std::ranges::count_if(
      grids, [&](const FoundGrid& grid) { return has_start(grid, notation); });
  // With one start a blank line is a stray one, and so is each in a grid that is double-spaced.
  const bool is_double_spaced =
      std::ranges::all_of(grids, [](const FoundGrid& grid) { return grid.rows.size() == 1; });
  const bool is_pack = starts == std::ssize(grids) ? starts > 0 : starts > 1 && !is_double_spaced;
  return is_pack ? std::optional(std::move(grids)) : std::nullopt;
}

}  // namespace

std::optional<Pack> read_pack(const std::shared_ptr<const Source>& source,
                              const std::vector<Rule>& rules, std::string_view choice,
                              bool takes_one_grid) {
  const Notation notation(rules);
  auto grids = grids_of_pack(*source, notation, takes_one_grid);
  if (!grids) return std::nullopt;
  sort_out(*grids, notation, std::ranges::any_of(rules, [](const Rule& rule) {
    return rule.is_pin() && rule.gives(Role::start);
  }));

  Pack pack;
  const auto levels = std::make_shared<std::vector<FoundGrid>>();
  std::map<std::string, std::size_t> indices;
  for (FoundGrid& grid : *grids) {
    const Message size = msg::grid_at_line(grid.anchors[0].line, grid.rows.size(), grid.width);
    if (!grid.left_out.empty()) {
      pack.listing.push_back(msg::grid_left_out(size, grid.left_out));
      continue;
    }
    const std::string number = std::to_string(levels->size() + 1);
    std::string name = grid.name.empty() ? number : unescaped(grid.name, notation);
    while (!indices.emplace(lower_case(name), levels->size()).second) name += " (" + number + ")";
    pack.listing.push_back(
        (grid.has_start ? msg::grid_is_level : msg::grid_is_broken_level)(size, printable(name)));
    pack.names.push_back(std::move(name));
    levels->push_back(std::move(grid));
  }
  if (levels->empty()) {
    const InputError refusal({source->name}, msg::no_level_among_grids(grids->size()),
                             msg::with_hint(msg::name_the_start(), msg::see_json_form()));
    pack.scene_of = [refusal](std::size_t, const std::vector<Rule>&) -> Scene { throw refusal; };
    return pack;
  }

  pack.holds_grids = true;
  const Place option{.file = source->name, .option = "--level"};
  const Message hint = msg::choose_among(one_of(first_few(pack.names, 12, excerpt)));
  std::size_t first = 0;
  if (!choice.empty()) {
    const auto named = indices.find(lower_case(choice));
    first =
        named != indices.end() ? named->second : std::size_t{whole_number(choice).value_or(0)} - 1;
    if (first >= levels->size())
      throw InputError(option, msg::pack_lacks_level(excerpt(choice)), hint);
  }
  if (!choice.empty() || levels->size() == 1) {
    pack.only_name = pack.names[first];
    pack.names.clear();
  } else {
    pack.needs_choice = InputError(option, msg::pack_has_levels(levels->size()), hint);
  }
  pack.scene_of = [source, levels, first](std::size_t index, const std::vector<Rule>& in_force) {
    return scene_of_grid((*levels)[first + index], source->name, Notation(in_force));
  };
  return pack;
}

}  // namespace fewest::input
