#include "input/text/ambiguities.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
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
  for (; cells.size() < 10 && scene.box.contains(from); from = {from.y + step.y, from.x + step.x})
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

/// The rules of the table of ambiguous characters in docs/mazes.md, one member each.
class CharacterSurvey {
 public:
  CharacterSurvey(const Scene& scene, const Notation& notation,
                  const std::vector<Occurrence>& occurrences)
      : scene_(scene), grid_(*scene.text), notation_(notation), occurrences_(occurrences) {}

  std::vector<Ambiguity> run() {
    if (!holds('.') && has_digits_as_terrain(scene_, notation_)) {
      add_digits();
    } else {
      find_second_starts_and_exits();
    }
    find_letters_as_terrain();
    if (scene_.legend_names_characters) find_unnamed();
    return std::move(found_);
  }

 private:
  bool holds(char32_t character) const {
    return std::ranges::count(occurrences_, character, &Occurrence::character) != 0;
  }

  void add(Coord coord, Message cause, Message hint, std::vector<Rule> rules) {
    found_.push_back(
        {{grid_.place_of(coord), std::move(cause), msg::or_assume_standard(std::move(hint))},
         std::move(rules)});
  }

  void add_digits() {
    const bool zero = notation_.is_standard('0');
    const bool one = notation_.is_standard('1');
    std::vector<Rule> rules;
    if (zero) rules.push_back(character_rule(U"0", Role::floor));
    if (one) rules.push_back(character_rule(U"1", Role::wall));
    const Message cause = zero && one ? msg::bit_matrix()
                          : zero      ? msg::zeros_are_starts()
                                      : msg::ones_are_exits();
    add({}, cause, msg::give_digits_roles(), std::move(rules));
  }

  /// Where the user names a start or an exit, the standard one is likely to mean something else.
  void find_second_starts_and_exits() {
    for (const Occurrence& second : occurrences_) {
      if (!notation_.is_standard(second.character)) continue;
      const Role role = notation_.rule_for(second.character)->role;
      const auto is_named = [&](const Occurrence& other) {
        return !notation_.is_standard(other.character) && notation_.gives(other.character, role);
      };
      if ((role != Role::start && role != Role::exit) ||
          std::ranges::none_of(occurrences_, is_named))
        continue;
      const std::string name = to_utf8(second.character);
      add(second.first, msg::second_character(excerpt(name), noun_for(role)),
          msg::say_what_it_is(as_in(name + "=floor")),
          {character_rule({second.character}, Role::floor)});
    }
  }

  /// A letter that fills the border, or much of a grid that has no '#'.
  void find_letters_as_terrain() {
    const std::optional<char32_t> border = grid_.border();
    const bool lacks_walls = grid_.rows() > 1 && !holds('#');
    for (const auto& [letter, first] : occurrences_) {
      if (!is_ascii_letter(letter) || !notation_.is_standard(letter)) continue;
      if (letter != border && (!lacks_walls || holds(letter ^ ('a' - 'A')))) continue;
      const auto cells = static_cast<double>(grid_.count(static_cast<char>(letter)));
      if (cells < 6 || (letter != border && 6 * cells <= scene_.box.area())) continue;
      // A door without a key is a wall already.
      const Role standard = notation_.rule_for(letter)->role;
      const Role role =
          standard == Role::door && letter != border && !holds('.') ? Role::floor : Role::wall;
      const std::string name = to_utf8(letter);
      add(first, msg::letter_as_terrain(excerpt(name), noun_for(standard)),
          msg::say_what_it_is(as_in(format("{}={}", name, name_of(role)))),
          {character_rule({letter}, role)});
    }
  }

  /// A legend's author has a notation of their own, in which a letter is seldom a key.
  void find_unnamed() {
    std::u32string unnamed;
    Coord first;
    for (const Occurrence& one : occurrences_) {
      if (!notation_.is_standard(one.character) ||
          !has_identity(notation_.rule_for(one.character)->role))
        continue;
      if (unnamed.empty()) first = one.first;
      unnamed += one.character;
    }
    if (unnamed.empty()) return;
    const Message names =
        all_of(first_few(unnamed, 12, [](char32_t one) { return excerpt(to_utf8(one)); }));
    add(first, msg::unnamed_characters(names), msg::add_character_rules(to_utf8(unnamed[0])),
        {character_rule(unnamed, Role::floor)});
    found_.back().needs_a_level = true;
  }

  const Scene& scene_;
  const TextGrid& grid_;
  const Notation& notation_;
  const std::vector<Occurrence>& occurrences_;
  std::vector<Ambiguity> found_;
};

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
             top.text.find_first_not_of("0123456789 \t") == top.text.npos) {
    scene.warnings.push_back(
        {grid.place_of({}), msg::count_line(excerpt(top.text)), msg::remove_count_line()});
  }
}

std::vector<Ambiguity> ambiguous_characters(const Scene& scene, const Notation& notation,
                                            const std::vector<Occurrence>& occurrences) {
  return CharacterSurvey(scene, notation, occurrences).run();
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

}  // namespace fewest::input
