#include "input/text/ambiguities.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/strings.hpp"
#include "input/text/lines.hpp"
#include "messages/text_input.hpp"

namespace fewest::input {
namespace {

bool is_ascii_letter(char32_t character) {
  return character < 0x80 && is_letter(static_cast<char>(character));
}

/// "ABC", "123" or "876". Past nine, numbers take two characters.
bool counts_off(std::u32string_view cells) {
  cells = cells.substr(0, 8);
  const auto is_label = [](char32_t cell) {
    return is_ascii_letter(cell) || (cell >= '0' && cell <= '9');
  };
  const auto steps_by = [&](int step) {
    const auto breaks = [&](char32_t one, char32_t next) { return next != one + step; };
    return std::ranges::adjacent_find(cells, breaks) == cells.end();
  };
  return cells.size() >= 3 && std::ranges::all_of(cells, is_label) && (steps_by(1) || steps_by(-1));
}

bool counts_off_but_for_corner(std::u32string_view edge) {
  return counts_off(edge.substr(1)) || counts_off(edge.substr(0, edge.size() - 1));
}

/// The first few cells of a row or a column.
std::u32string cells_along(const Scene& scene, Coord from, Coord step) {
  std::u32string cells;
  for (; cells.size() < 10 && scene.box.contains(from); from = from + step)
    cells += scene.text->character_at(from);
  return cells;
}

/// Keys and doors often stand side by side, so it takes a capitalised word that fills most of the
/// row, or a row that has no floor or wall and has letters that the inside of the grid has no use
/// for.
bool reads_as_word(const TextGrid& grid, std::size_t y, WrittenRow row, const Notation& notation) {
  const auto begin = std::ranges::find_if(row.text, is_letter);
  const std::string word(begin, std::find_if_not(begin, row.text.end(), is_letter));
  const auto is_standard = [&](char letter) { return notation.is_standard(letter); };
  if (word.size() < 3 || 2 * word.size() <= grid.row(y).size() ||
      !std::ranges::all_of(word, is_standard))
    return false;
  if (word.size() > 4 && is_upper(word[0]) && is_lower(word[1]) && has_word(word)) return true;

  // Keys are mostly lettered from a on.
  const auto is_stray = [&](char letter) {
    for (std::size_t inner = 1; inner + 1 < grid.rows(); ++inner) {
      const std::string cases{lower_case(letter), upper_case(letter)};
      if (grid.row(inner).find_first_of(cases) != std::string_view::npos) return false;
    }
    return lower_case(letter) > 'f';
  };
  const auto is_terrain = [&](char code) { return notation.is_terrain(grid.character_of(code)); };
  return begin == row.text.begin() && std::ranges::none_of(grid.row(y), is_terrain) &&
         std::ranges::count_if(word.substr(0, 64), is_stray) >= (has_word(word) ? 1 : 3);
}

/// The characters of a grid, and what they are read as.
struct Characters {
  const Scene& scene;
  const Notation& notation;
  const std::vector<Occurrence>& occurrences;
  std::vector<Ambiguity> ambiguities;

  bool hold(char32_t character) const {
    return std::ranges::count(occurrences, character, &Occurrence::character) != 0;
  }
  /// Nothing unless it is the standard notation that gives the character its role.
  std::optional<Role> standard_role(char32_t character) const {
    if (!notation.is_standard(character)) return std::nullopt;
    return notation.rule_for(character)->role;
  }
  void may_mean(std::vector<Rule> rules, Coord coord, Message cause, Message hint) {
    const Hint settle(msg::or_assume_standard(std::move(hint)), {"characters=standard"});
    ambiguities.push_back(
        {{scene.text->place_of(coord), std::move(cause), settle}, std::move(rules)});
  }
  void may_be(Role role, const Occurrence& one, Message cause) {
    may_mean({character_rule({one.character}, role)}, one.first, std::move(cause),
             msg::say_what_it_is(as_in(format("{}={}", to_utf8(one.character), name_of(role)))));
  }
};

void find_digits_as_terrain(Characters& grid) {
  const bool zero = grid.notation.is_standard('0');
  const bool one = grid.notation.is_standard('1');
  std::vector<Rule> rules;
  if (zero) rules.push_back(character_rule(U"0", Role::floor));
  if (one) rules.push_back(character_rule(U"1", Role::wall));
  const auto& cause = !one ? msg::zeros_are_starts : !zero ? msg::ones_are_exits : msg::bit_matrix;
  grid.may_mean(std::move(rules), {}, cause(), msg::give_digits_roles());
}

/// Where the user names a start or an exit, the standard one is likely to mean something else.
void find_second_starts_and_exits(Characters& grid) {
  for (const Occurrence& second : grid.occurrences) {
    const Role role = grid.standard_role(second.character).value_or(Role::floor);
    const auto is_named = [&](const Occurrence& other) {
      return !grid.notation.is_standard(other.character) &&
             grid.notation.gives(other.character, role);
    };
    if ((role == Role::start || role == Role::exit) &&
        std::ranges::any_of(grid.occurrences, is_named))
      grid.may_be(Role::floor, second,
                  msg::second_character(excerpt(to_utf8(second.character)), noun_for(role)));
  }
}

/// A letter that fills the border, or much of a grid that has no '#'.
void find_letters_as_terrain(Characters& grid) {
  const TextGrid& text = *grid.scene.text;
  const std::optional<char32_t> border = text.border();
  const bool lacks_walls = text.rows() > 1 && !grid.hold('#');
  for (const Occurrence& one : grid.occurrences) {
    const char32_t letter = one.character;
    if (letter != border && (!lacks_walls || grid.hold(letter ^ ('a' - 'A')))) continue;
    const std::optional<Role> standard = grid.standard_role(letter);
    if (!is_ascii_letter(letter) || !standard) continue;
    const auto cells = static_cast<double>(text.count(static_cast<char>(letter)));
    if (cells < 6 || (letter != border && 6 * cells <= grid.scene.box.area())) continue;
    // A door without a key is a wall already.
    const bool is_floor = standard == Role::door && letter != border && !grid.hold('.');
    grid.may_be(is_floor ? Role::floor : Role::wall, one,
                msg::letter_as_terrain(excerpt(to_utf8(letter)), noun_for(*standard)));
  }
}

/// A legend's author has a notation of their own, in which a letter is seldom a key.
void find_unnamed(Characters& grid) {
  std::u32string unnamed;
  Coord first;
  for (const Occurrence& one : grid.occurrences) {
    if (!has_identity(grid.standard_role(one.character).value_or(Role::floor))) continue;
    if (unnamed.empty()) first = one.first;
    unnamed += one.character;
  }
  if (unnamed.empty()) return;
  const auto in_quotes = [](char32_t one) { return excerpt(to_utf8(one)); };
  grid.may_mean({character_rule(unnamed, Role::floor)}, first,
                msg::unnamed_characters(all_of(first_few(unnamed, 12, in_quotes))),
                msg::add_character_rules(to_utf8(unnamed[0])));
  grid.ambiguities.back().needs_a_level = true;
}

}  // namespace

std::function<void(Scene&)> crop_to(const Box& box) {
  return [box](Scene& scene) { scene.box = scene.box & box; };
}

void find_stray_edges(Scene& scene, WrittenRow top, WrittenRow bottom, const Notation& notation) {
  const TextGrid& grid = *scene.text;
  const Box whole = scene.box;
  if (grid.rows() < 2 || whole.empty()) return;
  const std::array rows{cells_along(scene, {}, {.x = 1}),
                        cells_along(scene, {.y = whole.bottom - 1}, {.x = 1})};
  const std::array columns{cells_along(scene, {}, {.y = 1}),
                           cells_along(scene, {.x = whole.right - 1}, {.y = 1})};
  // Where labels run along two edges, the corner between them may hold anything.
  const bool has_corner = std::ranges::any_of(rows, counts_off_but_for_corner) &&
                          std::ranges::any_of(columns, counts_off_but_for_corner);
  const auto is_labels = [&](std::u32string_view edge) {
    return counts_off(edge) ||
           ((has_corner || !notation.has_role(edge[0])) && counts_off_but_for_corner(edge));
  };

  Box inner = whole;
  std::optional<Warning> warning;
  const auto cut = [&](std::int64_t& side, std::int64_t step, std::int64_t y, Message cause) {
    side += step;
    if (!warning) warning = {grid.place_of({.y = y}), std::move(cause), msg::remove_or_give_size()};
  };
  const auto weigh_row = [&](std::int64_t& side, std::int64_t step, std::u32string_view cells,
                             WrittenRow row) {
    const std::int64_t y = step > 0 ? 0 : whole.bottom - 1;
    if (is_labels(cells) || (row.spelling != Spelling::compact && cells == U"AB")) {
      cut(side, step, y, msg::column_labels(excerpt(row.text)));
    } else if (reads_as_word(grid, y, row, notation)) {
      cut(side, step, y, msg::word_as_row(excerpt(row.text)));
    }
  };
  weigh_row(inner.top, 1, rows[0], top);
  weigh_row(inner.bottom, -1, rows[1], bottom);
  if (whole.columns() > 1 && is_labels(columns[0])) cut(inner.left, 1, 0, msg::row_labels_first());
  if (whole.columns() > 1 && is_labels(columns[1])) cut(inner.right, -1, 0, msg::row_labels_last());

  auto indentation =
      static_cast<std::size_t>(notation.gives(' ', Role::wall) ? 0 : whole.right - 1);
  for (std::size_t y = 0; y < grid.rows() && indentation > 0; ++y)
    indentation = std::min(indentation, grid.row(y).find_first_not_of(' '));
  if (indentation > 0 && notation.has_role(' '))
    cut(inner.left, static_cast<std::int64_t>(indentation), 0, msg::indentation_as_cells());

  if (warning) {
    scene.ambiguities.push_back({std::move(*warning), {}, crop_to(inner), true});
  } else if (!scene.errors.empty() && grid.row(0).size() != grid.row(1).size() &&
             holds_only(top.text, "0123456789 \t")) {
    scene.warnings.push_back(
        {grid.place_of({}), msg::count_line(excerpt(top.text)), msg::remove_count_line()});
  }
}

std::vector<Ambiguity> ambiguous_characters(const Scene& scene, const Notation& notation,
                                            const std::vector<Occurrence>& occurrences) {
  Characters grid{scene, notation, occurrences};
  if (!grid.hold('.') && has_digits_as_terrain(scene, notation)) {
    find_digits_as_terrain(grid);
  } else {
    find_second_starts_and_exits(grid);
  }
  find_letters_as_terrain(grid);
  if (scene.legend_names_characters) find_unnamed(grid);
  return std::move(grid.ambiguities);
}

bool has_digits_as_terrain(const Scene& scene, const Notation& notation) {
  const TextGrid& grid = *scene.text;
  const std::size_t zeros = grid.count('0');
  const std::size_t ones = grid.count('1');
  const bool many_starts = zeros > 1 && notation.is_standard('0');
  const bool many_exits = ones > 1 && notation.is_standard('1');
  if ((!many_starts && !many_exits) || grid.count('.') != 0) return false;
  const bool are_most =
      zeros + ones > 2 && 2 * static_cast<double>(zeros + ones) > scene.box.area();
  return (many_starts && zeros > 2) || (are_most && grid.count('#') == 0);
}

std::optional<Openings> openings_of(const TextGrid& grid, const Notation& notation,
                                    std::vector<Coord> from) {
  const Box box{0, 0, static_cast<std::int64_t>(grid.widest_row()),
                static_cast<std::int64_t>(grid.rows())};
  std::vector<std::vector<bool>> is_closed(grid.rows());
  grid.for_each([&](Coord coord, const WrittenCell& cell) {
    if (notation.gives(cell, Role::start)) from.push_back(coord);
    is_closed[coord.y].push_back(notation.gives(cell, Role::wall));
  });
  if (from.empty()) return std::nullopt;
  Openings openings{.left = box.right};
  while (!from.empty()) {
    const Coord coord = from.back();
    from.pop_back();
    if (!box.contains(coord)) continue;
    if (coord.x >= std::ssize(is_closed[coord.y])) {
      openings.past_short_row = openings.at_side = true;
    } else if (!is_closed[coord.y][coord.x]) {
      is_closed[coord.y][coord.x] = true;
      for (const Coord step : {Coord{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) from.push_back(coord + step);
      openings.left = std::min(openings.left, coord.x);
      if (notation.gives(grid.cell_at(coord), Role::exit)) continue;
      openings.top += coord.y == 0;
      openings.bottom += coord.y == box.bottom - 1;
      openings.at_side |= coord.x == 0 || coord.x == box.right - 1;
    }
  }
  return openings;
}

}  // namespace fewest::input
