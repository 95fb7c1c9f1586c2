#include "input/sokoban/read_sokoban.hpp"

#include <algorithm>
#include <charconv>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "base/digraph.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/detect.hpp"
#include "input/sokoban/collection.hpp"
#include "input/text/lines.hpp"
#include "input/text/read_text.hpp"
#include "messages/rules.hpp"

namespace fewest::input {
namespace {

/// What the run lengths of one board may stand for, in all.
constexpr std::size_t max_encoded_cells = std::size_t{1} << 20;

/// Owns the text that its boards point into.
struct SokobanFile {
  explicit SokobanFile(Source source) : name(source.name) {
    if (is_slc(source.text)) {
      boards = boards_in_slc(document.emplace(std::move(source)).root());
    } else {
      boards = boards_in_sok(text = std::move(source.text));
    }
  }

  std::string name;
  std::string text;
  std::optional<Document> document;
  std::vector<SokobanBoard> boards;
};

std::size_t chosen_board(const SokobanFile& file, std::string_view choice) {
  const std::vector<SokobanBoard>& boards = file.boards;
  std::size_t number = 0;
  const char* const end = choice.data() + choice.size();
  if (std::from_chars(choice.data(), choice.data() + choice.size(), number).ptr == end &&
      number - 1 < boards.size())
    return number - 1;

  std::vector<std::size_t> numbers;
  for (std::size_t at = 0; at < boards.size(); ++at) {
    const auto is_it = [&](std::string_view title) { return same_word(title, choice); };
    if (std::ranges::any_of(boards[at].titles, is_it)) numbers.push_back(at + 1);
  }
  if (numbers.size() == 1) return numbers.front() - 1;
  const Message sharers = all_of(first_few(numbers, 6, [](std::size_t one) { return one; }));
  throw InputError({.file = file.name, .option = "--level"},
                   numbers.empty() ? msg::no_such_sokoban_level(excerpt(choice))
                                   : msg::levels_share_title(sharers, excerpt(choice)),
                   msg::choose_sokoban_level(boards.size()));
}

/// The cells that a line stands for, with a '|' between its rows: "2(3#|)" is "###|###|". Nothing
/// if a count or a bracket is left open, or if there would be more than `most` cells.
std::optional<std::vector<WrittenCell>> expanded(std::string_view line, std::size_t most) {
  struct Group {
    std::size_t first = 0;
    std::size_t count = 0;
  };
  std::vector<WrittenCell> cells;
  std::vector<Group> open;
  for (std::size_t offset = 0; offset < line.size();) {
    Group group{cells.size(), 1};
    const auto [digits_end, error] =
        std::from_chars(&line[offset], line.data() + line.size(), group.count);
    const auto first = static_cast<std::size_t>(digits_end - line.data());
    if (error == std::errc::result_out_of_range || group.count == 0 || first == line.size())
      return std::nullopt;
    const bool has_count = first != std::exchange(offset, first);
    const char32_t character = next_character(line, offset);
    if (character == '(') {
      open.push_back(group);
      continue;
    }
    if (character != ')') {
      cells.push_back({character, line.substr(first, offset - first)});
    } else if (open.empty() || has_count) {
      return std::nullopt;
    } else {
      group = open.back();
      open.pop_back();
    }
    const std::size_t length = cells.size() - group.first;
    if (group.count > most || group.first + length * group.count > most) return std::nullopt;
    for (std::size_t copied = 0; copied < length * (group.count - 1); ++copied)
      cells.push_back(cells[group.first + copied]);
  }
  return open.empty() ? std::optional(std::move(cells)) : std::nullopt;
}

TextGrid grid_of(const SokobanBoard& board, const std::string& file) {
  TextGrid grid(file);
  std::size_t cells_left = max_encoded_cells;
  for (const auto& [anchor, text] : board.lines) {
    if (text.find_first_of("0123456789()|") == text.npos) {
      grid.add_row(anchor, text);
      continue;
    }
    const auto cells = expanded(text, cells_left);
    if (!cells) {
      throw InputError({file, anchor.line}, msg::bad_run_lengths(max_encoded_cells),
                       msg::write_run_lengths());
    }
    cells_left -= cells->size();
    for (std::span<const WrittenCell> rest = *cells; !rest.empty();) {
      const auto length = static_cast<std::size_t>(
          std::ranges::find(rest, U'|', &WrittenCell::character) - rest.begin());
      grid.add_row(anchor, rest.first(length));
      rest = rest.subspan(std::min(length + 1, rest.size()));
    }
  }
  return grid;
}

/// Whether the player can walk to where a row has ended early.
bool reaches_short_row(const Scene& scene, Coord player, const Notation& notation) {
  const TextGrid& grid = *scene.text;
  const std::int64_t columns = scene.box.columns();
  const auto vertex_of = [&](Coord coord) {
    return static_cast<Vertex>(coord.y * columns + coord.x);
  };
  Budget unlimited(Options{});
  Flood flood(static_cast<std::size_t>(scene.box.area()), unlimited);
  flood.add(vertex_of(player));
  bool is_reached = false;
  flood.run([&](Vertex vertex, Distance /*distance*/) {
    const std::int64_t y = vertex / columns;
    const std::int64_t x = vertex % columns;
    for (const Coord next : {Coord{y - 1, x}, Coord{y + 1, x}, Coord{y, x - 1}, Coord{y, x + 1}}) {
      if (!scene.box.contains(next)) continue;
      const char32_t character = grid.character_at(next);
      is_reached |= character == empty_cell;
      if (character != empty_cell && !notation.gives(character, Role::wall))
        flood.add(vertex_of(next));
    }
  });
  return is_reached;
}

/// The other reading of a board that is open there: an editor has trimmed floor away.
void fill_short_rows(Scene& scene) {
  const TextGrid& written = *scene.text;
  TextGrid filled(written.file());
  for (std::size_t y = 0; y < written.rows(); ++y) {
    std::string& row = scene.words.emplace_back(written.row(y));
    row.resize(scene.box.columns(), ' ');
    filled.add_row({row}, row);
  }
  scene.text = std::make_shared<TextGrid>(std::move(filled));
}

/// A board has one player, and as many crates as targets.
void check_board(Scene& scene, const Notation& notation) {
  const TextGrid& grid = *scene.text;
  std::vector<Coord> players;
  std::size_t crates = 0;
  std::size_t targets = 0;
  for (Coord coord; coord.y < scene.box.bottom; ++coord.y) {
    for (coord.x = 0; coord.x < std::ssize(grid.row(coord.y)); ++coord.x) {
      const char32_t character = grid.character_at(coord);
      // The interpreter names it, and nothing else can be told of such a board.
      if (!notation.has_role(character)) return;
      if (notation.gives(character, Role::start) && players.size() < 2) players.push_back(coord);
      crates += notation.gives(character, Role::crate);
      targets += notation.gives(character, Role::plate);
    }
  }
  const Place top{grid.file(), grid.place_of({}).line};
  if (players.empty()) {
    scene.errors.emplace_back(top, msg::no_sokoban_player(), msg::mark_the_player());
  } else if (players.size() > 1) {
    scene.errors.emplace_back(grid.place_of(players[1]), msg::second_sokoban_player(),
                              msg::keep_one_player());
  } else if (reaches_short_row(scene, players[0], notation)) {
    scene.ambiguities.push_back(
        {{top, msg::open_sokoban_level(), msg::close_the_wall()}, {}, fill_short_rows});
  }
  if (crates != targets || crates == 0)
    scene.warnings.push_back({top, msg::crates_against_targets(crates, targets)});
}

Scene scene_of_board(const SokobanFile& file, std::size_t index, const std::vector<Rule>& rules) {
  const SokobanBoard& board = file.boards[index];
  TextGrid grid = grid_of(board, file.name);
  if (grid.widest_row() == 0) {
    throw InputError({file.name, board.lines.front().anchor.line}, msg::no_sokoban_player(),
                     msg::mark_the_player());
  }
  Scene scene = scene_of(std::move(grid), std::nullopt, true);
  scene.format = Scene::Format::sokoban;
  scene.description = msg::a_sokoban_level(index + 1, file.boards.size());
  scene.notation_hint = msg::sokoban_notation();
  check_board(scene, Notation(rules));
  return scene;
}

}  // namespace

std::vector<Rule> sokoban_rules() {
  const auto on_target = [](std::u32string characters, std::vector<NamedRole> standing) {
    Rule rule = character_rule(std::move(characters), Role::plate, "target");
    rule.further = std::move(standing);
    return rule;
  };
  return {character_rule(U"#W", Role::wall),
          character_rule(U" -_", Role::floor),
          character_rule(U"@p", Role::start),
          character_rule(U"$b", Role::crate),
          on_target(U".", {}),
          on_target(U"+P", {{Role::start}}),
          on_target(U"*B", {{Role::crate}})};
}

Pack read_sokoban(Source source, std::string_view choice) {
  const auto file = std::make_shared<const SokobanFile>(std::move(source));
  const std::size_t count = file->boards.size();
  if (count == 0)
    throw InputError({file->name, 1, 1}, msg::no_sokoban_level(), msg::sokoban_notation());
  choice = trimmed(choice);
  Pack pack;
  if (choice.empty() && count > 1) {
    for (std::size_t number = 1; number <= count; ++number)
      pack.names.push_back(std::to_string(number));
    pack.needs_choice =
        InputError({.file = file->name, .option = "--level"}, msg::several_sokoban_levels(count),
                   msg::choose_sokoban_level(count));
  }
  pack.scene_of = [file, first = choice.empty() ? 0 : chosen_board(*file, choice)](
                      std::size_t index, const std::vector<Rule>& rules) {
    return scene_of_board(*file, first + index, rules);
  };
  return pack;
}

}  // namespace fewest::input
