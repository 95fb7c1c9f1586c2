#include <algorithm>
#include <charconv>
#include <memory>
#include <utility>

#include "input/detect.hpp"
#include "input/sokoban/sokoban.hpp"
#include "input/text/ambiguities.hpp"
#include "input/text/lines.hpp"
#include "input/text/read_text.hpp"
#include "messages/rules.hpp"

namespace fewest::input {
namespace {

/// What the run lengths of one board may stand for, in all.
constexpr std::size_t max_encoded_cells = std::size_t{1} << 20;

std::vector<SokobanBoard> boards_in_slc(Node root) {
  std::vector<SokobanBoard> boards;
  for (const Node collection : root.list("", "LevelCollection")) {
    for (const Node level : collection.list("", "Level")) {
      SokobanBoard& board = boards.emplace_back();
      board.add_title(trimmed(level["Id"].text()));
      for (const Node row : level.list("", "L")) {
        const Place tag = row.place();
        const auto column = static_cast<std::uint32_t>(tag.column + std::string_view("<L>").size());
        board.lines.push_back(
            {{row.text(), static_cast<std::uint32_t>(tag.line), column}, row.text()});
      }
      if (board.lines.empty())
        board.lines.push_back({{"", static_cast<std::uint32_t>(level.place().line)}, ""});
    }
  }
  return boards;
}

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
void check_board(Scene& scene) {
  const Notation notation(sokoban_rules());
  const TextGrid& grid = *scene.text;
  std::vector<Coord> players;
  std::size_t crates = 0;
  std::size_t targets = 0;
  bool has_stray = false;
  grid.for_each([&](Coord coord, const WrittenCell& cell) {
    has_stray |= !notation.rule_for(cell);
    if (notation.gives(cell, Role::start) && players.size() < 2) players.push_back(coord);
    crates += notation.gives(cell, Role::crate);
    targets += notation.gives(cell, Role::plate);
  });
  // The interpreter names such a character, and nothing else can be told of its board.
  if (has_stray) return;
  const Place top{grid.file(), grid.place_of({}).line};
  if (players.empty()) {
    scene.errors.emplace_back(top, msg::no_sokoban_player(), msg::mark_the_player());
  } else if (players.size() > 1) {
    scene.errors.emplace_back(grid.place_of(players[1]), msg::second_sokoban_player(),
                              msg::keep_one_player());
  } else if (openings_of(grid, notation).value_or(Openings{}).past_short_row) {
    scene.ambiguities.push_back(
        {{top, msg::open_sokoban_level(), msg::close_the_wall()}, {}, fill_short_rows});
  }
  if (crates != targets || crates == 0)
    scene.warnings.push_back({top, msg::crates_against_targets(crates, targets)});
}

Scene scene_of_board(const SokobanFile& file, std::size_t index) {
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
  check_board(scene);
  return scene;
}

}  // namespace

const std::vector<Rule>& sokoban_rules() {
  const auto on_target = [](std::u32string characters, std::vector<NamedRole> standing) {
    Rule rule = character_rule(std::move(characters), Role::plate, "target");
    rule.further = std::move(standing);
    return rule;
  };
  static const std::vector<Rule> rules{character_rule(U"#W", Role::wall),
                                       character_rule(U" -_", Role::floor),
                                       character_rule(U"@p", Role::start),
                                       character_rule(U"$b", Role::crate),
                                       on_target(U".", {}),
                                       on_target(U"+P", {{Role::start}}),
                                       on_target(U"*B", {{Role::crate}})};
  return rules;
}

Pack read_sokoban(Source source) {
  const auto file = std::make_shared<const SokobanFile>(std::move(source));
  const std::size_t count = file->boards.size();
  if (count == 0)
    throw InputError({file->name, 1, 1}, msg::no_sokoban_level(), msg::sokoban_notation());
  Pack pack{.names = numbers_up_to(count), .how_to_choose = msg::choose_sokoban_level(count)};
  // A board that is alone goes by the name of its file.
  if (count == 1) pack.names = {""};
  for (const SokobanBoard& board : file->boards) pack.titles.push_back(board.titles);
  pack.scene_of = [file](std::size_t index, const std::vector<Rule>& /*rules*/) {
    return scene_of_board(*file, index);
  };
  return pack;
}

}  // namespace fewest::input
