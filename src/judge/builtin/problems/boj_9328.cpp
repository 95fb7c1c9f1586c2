#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "judge/builtin/catalog.hpp"
#include "judge/builtin/generate/mazes.hpp"
#include "judge/builtin/reading.hpp"
#include "maze/task/reach.hpp"
#include "messages/judges.hpp"

namespace fewest::judge {
namespace {

constexpr MazeStyle style{.objective = MazeStyle::Objective::documents,
                          .min_side = 2,
                          .max_side = 100,
                          .wall = '*',
                          .exit = '$'};

constexpr auto samples = std::to_array<std::string_view>({
    "##/##", "11/11", "#Z#/#1#/### z", "#A#/#1#/###",
    "#A#/#1#/#a#",              // a key in the outer wall
    "#A#.#/#1#a#/#####",        // out of one way in, and round to another
    "#B#A#.#/#1#b#a#/#######",  // and again
    "#.#/A1A/#A# a",            // a document with many ways to it counts once
    "#.###/#AB1#/##### b",      // the key to a door that cannot be reached
});

void read_keys_held(input::Scanner& scanner, maze::Level& level) {
  const std::string_view held = scanner.word(msg::the_keys_held());
  if (held == "0") return;
  if (!std::all_of(held.begin(), held.end(), is_key)) {
    throw input::InputError(scanner.place_of(held), msg::not_a_key_list(excerpt(held)),
                            msg::write_keys_held());
  }
  for (const char key : held) level.keys[letter_of(key)].held = 1;
}

/// The building inside a ring of floor, on which the walker starts. Documents are read as exits.
maze::Level read_building(input::Scanner& scanner) {
  maze::Level level = read_rows(scanner, read_size(scanner), style);
  const maze::Grid inside = std::move(level.grid);
  level.grid = maze::Grid(inside.rows() + 2, inside.columns() + 2, maze::Tile::floor);
  for (std::uint32_t row = 0; row < inside.rows(); ++row) {
    std::copy_n(inside.row(row).begin(), inside.columns(), level.grid.row(row + 1).begin() + 1);
  }
  level.starts = {level.grid.cell_at(0, 0)};
  read_keys_held(scanner, level);
  return level;
}

Output answer(const input::Source& source, JudgeContext& context) {
  Output output;
  for (const maze::Level& level : read_counted_cases(source, read_building)) {
    const maze::Rules rules(level);
    const maze::Reach reach = maze::reach_of(rules);
    std::vector<RowAndColumn> documents;
    for (const maze::Cell cell : rules.index().exits) {
      if (!reach.contains(cell)) continue;
      documents.push_back({level.grid.row_of(cell) - 1, level.grid.column_of(cell) - 1});
    }
    output.emplace_back(std::to_string(documents.size()));
    if (context.keeps_witnesses && !documents.empty()) {
      context.witnesses.emplace_back(ReachedDocuments{std::move(documents)});
    }
  }
  return output;
}

std::string write(const Input& input) {
  std::string text = write_count(input);
  for (const Case& test : input) {
    text += style.sized_text(test) + (test.held.empty() ? "0" : test.held) + '\n';
  }
  return text;
}

}  // namespace

constinit const Problem boj_9328{
    .id = "boj-9328",
    .title = "Baekjoon 9328: the most documents, coming from outside",
    .reads = &msg::reads_boj_9328,
    .prints = &msg::prints_boj_9328,
    .limits = {1, 256 * megabyte},
    .max_cases = 100,
    .answer_kind = AnswerKind::other,
    .maze = &style,
    .samples = samples,
    .answer = answer,
    .is_legal = [](const Case& test) { return style.allows(test.maze); },
    .generate = [](const CaseRequest& request) { return random_maze(style, request); },
    .write = write,
};

}  // namespace fewest::judge
