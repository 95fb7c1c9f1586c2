// The problems about mazes with keys and doors.
#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "judge/builtin/generate/generate.hpp"
#include "judge/builtin/problems/reading.hpp"
#include "maze/task/reach.hpp"
#include "messages/stress.hpp"

namespace fewest::judge {
namespace {

constexpr MazeStyle moonrise_style{
    .max_side = 50, .keys = "abcdef", .start = '0', .exit = '1', .min_exits = 1};

constexpr MazeStyle all_keys_style{.objective = MazeStyle::Objective::all_keys,
                                   .max_side = 30,
                                   .keys = "abcdef",
                                   .every_key_has_a_door = true};

constexpr MazeStyle vault_style{.objective = MazeStyle::Objective::all_keys,
                                .min_side = 3,
                                .max_side = 81,
                                .walled_round = true,
                                .always_solvable = true};

constexpr MazeStyle deadline_style{.min_side = 2,
                                   .max_side = 20,
                                   .keys = "abcdefghij",
                                   .wall = '*',
                                   .exit = '^',
                                   .min_exits = 1,
                                   .max_exits = 1,
                                   .has_deadline = true};

constexpr MazeStyle key_task_style{.max_side = 100, .keys = "byrg", .start = '*', .exit = 'X'};

constexpr MazeStyle building_style{.objective = MazeStyle::Objective::documents,
                                   .min_side = 2,
                                   .max_side = 100,
                                   .wall = '*',
                                   .exit = '$'};

constexpr Signature all_keys_path{"shortestPathAllKeys", Signature::Parameters::strings};

/// Advent of Code sets no limits. These leave room for a plain search of the largest vault.
constexpr Limits vault_limits{15, 2048 * megabyte};

Output answer_one_maze(Context& context) {
  return {length_line(context.solve(read_whole_maze(context)))};
}

/// Makes the 3×3 round the one start into four starts with walls between them.
void split_start(maze::Level& level, const input::Source& source) {
  maze::Grid& grid = level.grid;
  const maze::Cell centre = level.starts.front();
  const maze::Cell above = centre - grid.stride();
  const maze::Cell below = centre + grid.stride();
  level.starts = {above - 1, above + 1, below - 1, below + 1};
  const std::uint32_t row = grid.row_of(centre);
  const std::uint32_t column = grid.column_of(centre);
  if (row == 0 || column == 0 || row + 1 == grid.rows() || column + 1 == grid.columns()) {
    throw input::InputError(input::place_at(source.name, source.text, source.text.rfind('@')),
                            msg::no_room_for_robots(), msg::move_start_inwards());
  }
  for (const maze::Cell cell : level.starts) grid[cell] = maze::Tile::floor;
  for (const maze::Cell cell : {above, centre - 1, centre, centre + 1, below}) {
    grid[cell] = maze::Tile::wall;
  }
}

Output answer_four_robots(Context& context) {
  maze::Level level = read_whole_maze(context, 4);
  if (level.starts.size() == 1) split_start(level, context.source);
  return {length_line(context.solve(level))};
}

/// Programs rely on what every real vault has: the start in the very middle of an open 3×3, and
/// walls from there to each side. The four robots then reach just what the one would.
bool has_four_quadrants(const Case& test) {
  const CharGrid& grid = test.maze;
  if (grid.rows % 2 == 0 || grid.columns % 2 == 0) return false;
  for (int cell = 0; cell < grid.size(); ++cell) {
    const int down = std::abs(cell / grid.columns - grid.rows / 2);
    const int across = std::abs(cell % grid.columns - grid.columns / 2);
    const char there = grid.cells[cell];
    if (down <= 1 && across <= 1) {
      if (there != (down + across == 0 ? '0' : '.')) return false;
    } else if ((down == 0 || across == 0) && there != '#') {
      return false;
    }
  }
  return true;
}

Output answer_deadlines(Context& context) {
  const auto cases = read_cases_to_end(context.source, [](input::Scanner& scanner) {
    const MazeSize size = read_size(scanner);
    const std::uint64_t deadline = scanner.number(msg::the_deadline(), 0, unlimited);
    return std::pair(read_rows(scanner, size, deadline_style), deadline);
  });
  Output output;
  for (const auto& [level, deadline] : cases) {
    output.emplace_back(length_line(context.solve(level, deadline)));
  }
  return output;
}

Output answer_key_tasks(Context& context) {
  input::Scanner scanner(context.source);
  std::vector<maze::Level> maps;
  do {
    const MazeSize size = read_size(scanner, 0);
    if (size.rows == 0) break;
    maps.push_back(read_rows(scanner, size, key_task_style));
  } while (!scanner.at_end());
  scanner.expect_end(msg::the_closing_zeros());
  Output output;
  for (const maze::Level& level : maps) {
    const Length length = context.solve(level);
    output.emplace_back(length ? format("Escape possible in {} steps.", *length)
                               : "The poor student is trapped!");
  }
  return output;
}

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
  maze::Level level = read_rows(scanner, read_size(scanner), building_style);
  const maze::Grid inside = std::move(level.grid);
  level.grid = maze::Grid(inside.rows() + 2, inside.columns() + 2, maze::Tile::floor);
  for (std::uint32_t row = 0; row < inside.rows(); ++row) {
    std::copy_n(inside.row(row).begin(), inside.columns(), level.grid.row(row + 1).begin() + 1);
  }
  level.starts = {level.grid.cell_at(0, 0)};
  read_keys_held(scanner, level);
  return level;
}

Output answer_buildings(Context& context) {
  Output output;
  for (const maze::Level& level : read_counted_cases(context.source, read_building)) {
    const maze::Rules rules(level);
    const maze::Reach reach = maze::reach_of(rules);
    std::vector<maze::Cell> documents;
    for (const maze::Cell cell : rules.index().exits) {
      if (reach.contains(cell)) documents.push_back(cell);
    }
    output.emplace_back(std::to_string(documents.size()));
    if (context.witnesses == nullptr || documents.empty()) continue;
    const auto place = [&](maze::Cell cell) {
      return format("[{}, {}]", level.grid.row_of(cell) - 1, level.grid.column_of(cell) - 1);
    };
    context.witnesses->write(msg::documents_reached(all_of(first_few(documents, 8, place))));
  }
  return output;
}

}  // namespace

constinit const Problem boj_1194{
    .id = "boj-1194",
    .title = "Baekjoon 1194: the way out, with six keys",
    .reads = &msg::reads_boj_1194,
    .prints = &msg::prints_boj_1194,
    .limits = {2, 128 * megabyte},
    .maze = &moonrise_style,
    .samples = "f0.F..1, c.0.C.C.C.1, 0c/d./CE/1.",
    .input_format = {"$ROWS $COLUMNS\n$GRID\n"},
    .answer = answer_one_maze,
    .generate = random_maze,
};

constinit const Problem leetcode_864{
    .id = "leetcode-864",
    .slug = "shortest-path-to-get-all-keys",
    .title = "LeetCode 864: the shortest path to all keys",
    .reads = &msg::reads_leetcode_864,
    .prints = &msg::prints_leetcode_864,
    .limits = {2, 256 * megabyte},
    .maze = &all_keys_style,
    .function = &all_keys_path,
    .samples = "0Aa, 0Aa/..., fEdCbA0aBcDeF",
    .input_format = {"$GRID\n"},
    .answer = answer_one_maze,
    .generate = random_maze,
};

constinit const Problem aoc_2019_18a{
    .id = "aoc-2019-18a",
    .slug = "2019/day/18",
    .title = "Advent of Code 2019, day 18, part one: all keys of a vault",
    .reads = &msg::reads_aoc_2019_18,
    .prints = &msg::prints_aoc_2019_18a,
    .limits = vault_limits,
    .large_inputs = 2,
    .answer_kind = AnswerKind::labelled_length,
    .maze = &vault_style,
    .samples =
        "######/#bA0a#/######, #####/#0Aa#/#...#/#####, "
        "#######################################################/"
        "#zYxWvUtSrQpOnMlKjIhGfEdCbA0aBcDeFgHiJkLmNoPqRsTuVwXyZ#/"
        "#######################################################",
    .input_format = {"$GRID\n"},
    .answer = answer_one_maze,
    .generate =
        [](const CaseRequest& request) {
          return request.stage <= Stage::small ? random_maze(request) : random_vault(request);
        },
};

constinit const Problem aoc_2019_18b{
    .id = "aoc-2019-18b",
    .slug = "2019/day/18#part2",
    .title = "Advent of Code 2019, day 18, part two: the same with four robots",
    .reads = &msg::reads_aoc_2019_18,
    .prints = &msg::prints_aoc_2019_18b,
    .limits = vault_limits,
    .large_inputs = 2,
    .answer_kind = AnswerKind::labelled_length,
    .maze = &vault_style,
    .samples =
        "#######/#a...##/##.0.##/##...b#/#######, "
        // The near key has to wait: its door's key is another robot's, and behind the far key's
        // door.
        "###########/#a...######/####.######/##cB...####/####.0.####/####...Ab##/###########/"
        "###########/###########, "
        // A robot goes round a door, since the key is behind it.
        "#########/#...#####/#aA...###/###.0.###/###...###/#########/#########, "
        "#########################################################/"
        "##mLlKkJjIiHhGgFfEeDdCcBbAa...MnNoOpPqQrRsStTuUvVwWxXyYz#/"
        "###########################.0.###########################/"
        "###########################...###########################/"
        "#########################################################",
    .input_format = {"$GRID\n"},
    .answer = answer_four_robots,
    .keeps_promise = has_four_quadrants,
    .generate = random_vault,
};

constinit const Problem hdu_1429{
    .id = "hdu-1429",
    .title = "HDU 1429: the way out in time, with ten keys",
    .reads = &msg::reads_hdu_1429,
    .prints = &msg::prints_hdu_1429,
    .limits = {2, 32 * megabyte},
    .max_cases = 20,
    .number_names = "t",
    .maze = &deadline_style,
    .samples = "0./.1, 0J1/j##",
    .input_format = {.each = "$ROWS $COLUMNS $1\n$GRID\n", .between = "\n"},
    .answer = answer_deadlines,
    .generate = random_maze,
};

constinit const Problem hdu_1885{
    .id = "hdu-1885",
    .title = "HDU 1885: Key Task, from CERC 2007",
    .reads = &msg::reads_hdu_1885,
    .prints = &msg::prints_hdu_1885,
    .limits = {1, 32 * megabyte},
    .max_cases = 100,
    .maze = &key_task_style,
    .samples = "0........1, 0#1, 0, 0aA",
    .input_format = {.each = "$ROWS $COLUMNS\n$GRID\n\n", .end = "0 0\n"},
    .answer = answer_key_tasks,
    .generate = random_maze,
};

constinit const Problem boj_9328{
    .id = "boj-9328",
    .title = "Baekjoon 9328: the most documents, coming from outside",
    .reads = &msg::reads_boj_9328,
    .prints = &msg::prints_boj_9328,
    .limits = {1, 256 * megabyte},
    .max_cases = 100,
    .answer_kind = AnswerKind::other,
    .maze = &building_style,
    .samples =
        "##/##, 11/11, #Z#/#1#/### z, #A#/#1#/###, "
        "#A#/#1#/#a#, "              // a key in the outer wall
        "#A#.#/#1#a#/#####, "        // out of one way in, and round to another
        "#B#A#.#/#1#b#a#/#######, "  // and again
        "#.#/A1A/#A# a, "            // a document with many ways to it counts once
        "#.###/#AB1#/##### b",       // the key to a door that cannot be reached
    .input_format = {.each = "$ROWS $COLUMNS\n$GRID\n$HELD\n", .is_counted = true},
    .answer = answer_buildings,
    .generate = random_maze,
};

}  // namespace fewest::judge
