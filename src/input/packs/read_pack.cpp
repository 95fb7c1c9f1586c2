// Which of the grids in a file are levels, and which of those can be taken as they are written.
#include <algorithm>
#include <set>
#include <utility>

#include "base/strings.hpp"
#include "input/detect.hpp"
#include "input/packs/pack.hpp"
#include "input/text/ambiguities.hpp"
#include "input/text/lines.hpp"
#include "input/text/read_text.hpp"
#include "messages/common.hpp"
#include "messages/packs.hpp"

namespace fewest::input {
namespace {

struct FoundGrid : WrittenGrid {
  /// One for each row.
  std::vector<Anchor> anchors;
  std::size_t width = 0;
  CellCounts counts;
  bool has_start = false;
  /// Why it is no level. Empty if it is one, even one that is broken.
  Message left_out;
  /// Whether it and its neighbour may be one level, though nothing shows that they are.
  bool may_be_half = false;

  TextGrid text(const std::string& file = "") const {
    TextGrid grid(file);
    for (std::size_t y = 0; y < rows.size(); ++y) grid.add_row(anchors[y], rows[y]);
    return grid;
  }
};

/// Each anchor is counted from the last, so that a file on one line takes no longer than another.
std::vector<FoundGrid> with_anchors(std::vector<WrittenGrid> written, const Source& source,
                                    const Notation& notation) {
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
      grid.counts.add(row, notation);
      grid.width = std::max(grid.width, row.size());
    }
  }
  return grids;
}

/// Whether it is a program's words or messages, many of whose letters may happen to be tiles.
bool is_prose(const FoundGrid& grid, const Notation& notation) {
  std::set<char32_t> foreign;
  std::size_t worded = 0;
  for (const CellRow& row : grid.rows) {
    std::string text;
    for (const WrittenCell& cell : row) {
      text += cell.character < 0x80 ? static_cast<char>(cell.character) : ' ';
      if (!notation.rule_for(cell)) foreign.insert(cell.character);
    }
    worded += has_word(text);
  }
  return foreign.size() > 3 && 2 * worded > grid.rows.size();
}

/// Whether most of its cells are tiles. The standard letters count only in a grid whose rows are of
/// one length and hold nothing foreign.
bool is_drawn_in_tiles(const FoundGrid& grid, const Notation& notation) {
  const CellCounts& counts = grid.counts;
  const std::size_t known =
      counts.cells - counts.foreign - (notation.has_role(' ') ? counts.spaces : 0);
  const std::size_t tiles = known - counts.letters;
  if (tiles > 1 && known == grid.rows.size() * grid.width) return true;
  return 2 * tiles > counts.cells - counts.spaces && !is_prose(grid, notation);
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

/// Whether `piece` could be rows of a level that have no start among them.
bool has_row_of_tiles(const FoundGrid& piece, const Notation& notation) {
  const auto is_tile = [&](const WrittenCell& cell) { return notation.rule_for(cell) != nullptr; };
  return std::ranges::any_of(piece.rows,
                             [&](const CellRow& row) { return std::ranges::all_of(row, is_tile); });
}

/// A stray line may have cut one level into grids of one width that no title parts.
///
/// | Two such grids                                      | Are                       |
/// | one has no start                                    | refused                   |
/// | open to each other, and a wall runs round them both | refused                   |
/// | open to each other, and only one has an exit        | refused                   |
/// | open to each other, and no third is beside them     | two levels, and warned of |
void find_cuts(std::vector<FoundGrid>& grids, const Notation& notation) {
  // The first of the pieces so far that a wall runs above and beside.
  std::optional<std::size_t> walled;
  for (std::size_t at = 1; at < grids.size(); ++at) {
    FoundGrid& above = grids[at - 1];
    FoundGrid& below = grids[at];
    const std::optional<std::size_t> walled_before = std::exchange(walled, std::nullopt);
    const bool fits = notation.has_role(' ') || above.rows[0].size() == below.rows[0].size();
    if (!below.follows_gap || !fits) continue;
    if (const bool above_has = has_start(above, notation);
        above_has != has_start(below, notation)) {
      if (has_row_of_tiles(above_has ? below : above, notation))
        (above_has ? above : below).flaw = msg::level_may_be_cut();
      continue;
    }
    const auto upper = openings_of(above.text(), notation);
    const auto lower = openings_of(below.text(), notation);
    // One open cell is a gate in an outer wall.
    if (!upper || !lower || upper->bottom + lower->top < 2) continue;
    if (!lower->at_side) walled = upper->top == 0 && !upper->at_side ? at - 1 : walled_before;
    if (walled && lower->bottom == 0) {
      for (std::size_t piece = *walled; piece <= at; ++piece)
        grids[piece].flaw = msg::grids_may_be_halves();
    } else if (upper->bottom > 0 && lower->top > 0 && above.width == below.width) {
      if ((above.counts.exits == 0) != (below.counts.exits == 0))
        above.flaw = below.flaw = msg::grids_may_be_halves();
      above.may_be_half = below.may_be_half =
          !above.follows_gap && (at + 1 == grids.size() || !grids[at + 1].follows_gap);
    }
  }
}

/// Whether walls keep the player from the indentation, and from the end of each short row.
bool is_fenced(const FoundGrid& grid, const TextGrid& text, const Notation& notation) {
  if (notation.gives(' ', Role::wall) || !notation.has_role(' ')) return notation.has_role(' ');
  std::vector<Coord> things;
  things.reserve(grid.things.size());
  for (const auto& [coord, tile] : grid.things) things.push_back(coord);
  const auto openings = openings_of(text, notation, std::move(things));
  return openings && !openings->past_short_row &&
         std::cmp_greater_equal(openings->left, grid.indentation);
}

Scene scene_of_grid(const FoundGrid& grid, const Source& source, const Notation& notation) {
  TextGrid text = grid.text(source.name);
  const Place place = text.place_of({});
  if (!grid.flaw.empty()) throw InputError(place, grid.flaw, msg::see_json_form());
  if (!grid.addition.empty()) {
    throw InputError(place, msg::grid_is_added_to(source.place_of(grid.addition).line),
                     msg::see_json_form());
  }
  if (!grid.has_start) throw InputError(place, msg::level_lacks_start(), msg::name_the_start());
  const bool may_end_early = is_fenced(grid, text, notation);
  if (grid.indentation > 0 && !may_end_early)
    throw InputError(place, msg::indentation_may_be_floor(), msg::see_json_form());
  Scene scene = scene_of(std::move(text), std::nullopt, may_end_early);
  if (grid.edges && grid.indentation == 0)
    find_stray_edges(scene, grid.edges->first, grid.edges->second, notation);
  if (grid.may_be_half)
    scene.warnings.push_back({place, msg::read_as_two_levels(), msg::join_or_title()});
  scene.is_in_pack = true;
  scene.par = whole_number(grid.par);
  scene.things = grid.things;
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
std::optional<std::vector<FoundGrid>> grids_of_pack(const Source& source, bool is_json,
                                                    const Notation& notation, bool takes_one_grid) {
  const std::string_view text = trimmed(source.text);
  const auto dialect = dialect_of(source.name);
  if (dialect || is_json || text.starts_with('[')) {
    if (!dialect && !is_json && text.size() > max_pack_bytes) return std::nullopt;
    const Dialect language = dialect.value_or(Dialect::javascript);
    const Literals literals = read_literals(source, language);
    auto grids = with_anchors(grids_in(literals.root, language, notation), source, notation);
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
  TextLines lines;
  add_lines_of(source.text, false, lines);
  // Among cells that tabs part, a line of tabs is a row of empty cells and parts no grids.
  const auto has_tab = [](std::string_view line) { return line.find('\t') != line.npos; };
  const auto is_empty_row = [&](auto line) { return has_tab(line) && trimmed(line).empty(); };
  if (std::ranges::any_of(lines, is_empty_row) &&
      std::ranges::any_of(lines, [&](auto line) { return has_tab(trimmed(line)); }))
    return std::nullopt;
  auto grids = with_anchors(grids_in_lines(lines, false, notation, takes_one_grid ? 1 : 2), source,
                            notation);
  // A size line is for the reader of one grid, which holds the rows to it.
  if (Notation own = notation; grids.size() == 1 && frame_of(source, own).size) return std::nullopt;
  const auto starts = std::ranges::count_if(
      grids, [&](const FoundGrid& grid) { return has_start(grid, notation); });
  // With one start a blank line is a stray one, and so is each in a grid that is double-spaced.
  const bool is_double_spaced =
      std::ranges::all_of(grids, [](const FoundGrid& grid) { return grid.rows.size() == 1; });
  const bool is_pack = starts == std::ssize(grids) ? starts > 0 : starts > 1 && !is_double_spaced;
  return is_pack ? std::optional(std::move(grids)) : std::nullopt;
}

}  // namespace

bool has_start(const WrittenGrid& grid, const Notation& notation) {
  CellCounts counts;
  bool is_numbers = true;
  for (const CellRow& row : grid.rows) {
    counts.add(row, notation);
    is_numbers &= std::ranges::all_of(row, [](const WrittenCell& cell) {
      return cell.character == word_cell || whole_number(cell.text).has_value();
    });
  }
  if (!is_numbers || counts.starts > counts.standard_starts) return counts.starts > 0;
  return counts.starts == 1 &&
         (grid.form == WrittenGrid::Form::lines || grid.form == WrittenGrid::Form::strings);
}

std::optional<Pack> read_pack(const std::shared_ptr<const Source>& source, bool is_json,
                              const std::vector<Rule>& rules, bool takes_one_grid) {
  const Notation notation(rules);
  auto grids = grids_of_pack(*source, is_json, notation, takes_one_grid);
  if (!grids) return std::nullopt;
  find_cuts(*grids, notation);
  sort_out(*grids, notation, std::ranges::any_of(rules, [](const Rule& rule) {
    return rule.is_pin() && rule.gives(Role::start);
  }));

  Pack pack;
  const auto levels = std::make_shared<std::vector<FoundGrid>>();
  std::set<std::string> taken;
  for (FoundGrid& grid : *grids) {
    const Message size = msg::grid_at_line(grid.anchors[0].line, grid.rows.size(), grid.width);
    if (!grid.left_out.empty()) {
      pack.listing.push_back(msg::grid_left_out(size, grid.left_out));
      continue;
    }
    const std::string number = std::to_string(levels->size() + 1);
    std::string name = grid.name.empty() ? number : unescaped(grid.name, notation);
    while (!taken.insert(lower_case(name)).second) name += " (" + number + ")";
    pack.listing.push_back((grid.has_start ? msg::at_place : msg::grid_is_broken_level)(
        size, level_called(printable(name))));
    pack.names.push_back(std::move(name));
    levels->push_back(std::move(grid));
  }
  pack.holds_grids = !levels->empty();
  pack.scene_of = [source, levels, count = grids->size()](std::size_t index,
                                                          const std::vector<Rule>& in_force) {
    if (!levels->empty()) return scene_of_grid((*levels)[index], *source, Notation(in_force));
    if (count == 0) throw InputError({source->name}, msg::no_grid_in_code(), msg::see_json_form());
    throw InputError({source->name}, msg::no_level_among_grids(count),
                     msg::with_hint(msg::name_the_start(), msg::see_json_form()));
  };
  return pack;
}

}  // namespace fewest::input
