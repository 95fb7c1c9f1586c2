// The problems that teach the search itself: a walk along a line, and walks across a grid, where
// the state is the cell together with what the walker has left.
#include <algorithm>

#include "base/strings.hpp"
#include "fewest/dijkstra.hpp"
#include "judge/builtin/generate/generate.hpp"
#include "judge/builtin/problems/reading.hpp"
#include "messages/text_input.hpp"

namespace fewest::judge {
namespace {

constexpr std::uint64_t max_position = 100'000;

/// The route, searched from its end. Two steps after a doubling are better made as one step before
/// it, so a route is a walk and then doublings with at most one step after each. Backwards that
/// leaves two states for each bit of the target.
struct ChaseBackwards {
  using State = std::uint64_t;
  using Move = bool;

  State start() const { return target; }
  bool is_goal(State position) const { return position == origin; }

  /// Emits whether the move halves the position, the position after it, and its cost.
  void successors(State position, auto&& emit) const {
    emit(false, origin, std::max(position, origin) - std::min(position, origin));
    if (position <= origin) return;
    if (position % 2 == 0) {
      emit(true, position / 2, 1U);
    } else {
      emit(false, position - 1, 1U);
      emit(false, position + 1, 1U);
    }
  }

  State origin;
  State target;
};

/// The single steps between the first two positions are left out.
std::string chase_text(const std::vector<std::uint64_t>& positions) {
  constexpr std::size_t positions_in_a_line = 8;
  std::string text = std::to_string(positions.front());
  std::size_t written = 1;
  const auto add = [&](const std::string& word) {
    text += (written++ % positions_in_a_line == 0 ? "\n  → " : " → ") + word;
  };
  for (std::size_t index = 1; index < positions.size(); ++index) {
    const auto [lower, higher] = std::minmax(positions[index - 1], positions[index]);
    if (higher - lower > 1 && positions[index] != 2 * positions[index - 1]) add("...");
    add(std::to_string(positions[index]));
  }
  return text;
}

Output answer_chase(Context& context) {
  constexpr std::uint64_t max_read = 1'000'000'000'000'000'000;
  input::Scanner scanner(context.source);
  const std::uint64_t origin = scanner.number("N", 0, max_read);
  const std::uint64_t target = scanner.number("K", 0, max_read);
  scanner.expect_end("K");
  const auto result = dijkstra(ChaseBackwards{origin, target}, context.budget.remaining());
  if (!result.solved()) throw AnswerUnknown{result.stop, result.lower_bound};
  if (context.witnesses) {
    std::vector positions{target};
    for (const auto& step : result.path) positions.insert(positions.begin(), step.state);
    context.witnesses->write(chase_text(positions));
  }
  return {length_line(result.cost)};
}

/// The large cases put either end at the edges of the range, where arrays are too short.
Case random_chase(const CaseRequest& request) {
  Random& random = request.random;
  constexpr auto extremes =
      std::to_array<std::array<std::uint64_t, 2>>({{0, max_position},
                                                   {max_position, 0},
                                                   {max_position, max_position},
                                                   {max_position / 2, max_position - 1},
                                                   {max_position / 2 + 1, max_position},
                                                   {max_position - 1, max_position},
                                                   {max_position, max_position - 1},
                                                   {1, max_position - 1}});
  if (request.stage == Stage::large && request.number < extremes.size()) {
    return {.numbers = {extremes[request.number][0], extremes[request.number][1]}};
  }
  const std::uint64_t bound = capacity_bound(request);
  const std::uint64_t target = random.between(0, bound);
  const std::array bounds{bound, target, target, target / 8};
  return {.numbers = {random.between(0, bounds[request.number % bounds.size()]), target}};
}

constexpr CrossingStyle plain_style{
    .min_side = 2, .max_side = 100, .wall = '0', .counts_cells = true, .always_solvable = true};

constexpr CrossingStyle one_wall_style{.power = Power::break_wall,
                                       .max_side = 1000,
                                       .min_uses = 1,
                                       .max_uses = 1,
                                       .counts_cells = true};

constexpr CrossingStyle knight_style{
    .power = Power::knight_jump, .max_side = 200, .max_uses = 30, .between_cells = " "};

constexpr CrossingStyle elimination_style{.power = Power::break_wall,
                                          .max_side = 40,
                                          .min_uses = 1,
                                          .max_uses = 40 * 40,
                                          .between_cells = ",",
                                          .between_rows = "],["};

constexpr Signature shortest_path{"shortestPath", Signature::Parameters::matrix_and_integer};

Output answer_crossing(const Context& context, const CharGrid& grid, std::uint64_t uses) {
  const CrossingStyle& style = *context.problem.crossing;
  return {length_line(style.answer_for(context.solve(Crossing(grid, style.power, uses))))};
}

Output answer_digit_grid(Context& context) {
  const CrossingStyle& style = *context.problem.crossing;
  input::Scanner scanner(context.source);
  const CharGrid grid = read_digit_grid(scanner, read_size(scanner), style);
  scanner.expect_end(msg::the_last_row());
  return answer_crossing(context, grid, style.max_uses);
}

Output answer_with_jumps(Context& context) {
  input::Scanner scanner(context.source);
  const std::uint64_t jumps = scanner.number(msg::the_number_of_jumps(), 0, unlimited);
  // This judge gives the width first.
  MazeSize size;
  size.columns = scanner.number(msg::number_of_columns(), 1, maze::max_cells);
  size.rows = scanner.number(msg::number_of_rows(), 1, maze::max_cells);
  const CharGrid grid = read_digit_grid(scanner, size, knight_style);
  scanner.expect_end(msg::the_last_row());
  return answer_crossing(context, grid, jumps);
}

/// The size of the list of lists that the text holds. Its brackets and commas are blanked out, so
/// that digits are left, each in its old place.
MazeSize flatten_matrix(input::Source& source) {
  std::string& text = source.text;
  const auto refuse = [&](std::size_t at, Message cause) {
    throw input::InputError(input::place_at(source.name, text, at), std::move(cause),
                            msg::write_a_matrix());
  };
  MazeSize size;
  const std::size_t opening = std::min(text.find('['), text.size());
  std::size_t at = opening + 1;
  for (; (at = text.find_first_of("[]", at)) != std::string::npos && text[at] == '['; ++at) {
    const std::size_t end = std::min(text.find(']', at), text.size());
    const auto cells = static_cast<std::uint32_t>(std::count(&text[at], &text[end], ',') + 1);
    if (size.rows++ == 0) size.columns = cells;
    if (cells != size.columns) refuse(at, msg::row_of_other_length(cells, size.columns));
    at = end;
  }
  if (at == std::string::npos || size.rows == 0) {
    refuse(opening, msg::no_list_of_rows());
  }
  // Whatever stands before the list, such as "Input: grid =", is a label.
  std::replace_if(&text[0], &text[opening], [](char byte) { return byte != '\n'; }, ' ');
  std::replace_if(
      &text[opening], &text[at + 1],
      [](char byte) { return byte == '[' || byte == ']' || byte == ','; }, ' ');
  return size;
}

Output answer_with_eliminations(Context& context) {
  input::Source digits = without_labels(context.source, {"k ="});
  const MazeSize size = flatten_matrix(digits);
  input::Scanner scanner(digits);
  const CharGrid grid = read_digit_grid(scanner, size, elimination_style);
  const std::uint64_t uses = scanner.number("k", 0, unlimited);
  scanner.expect_end("k");
  return answer_crossing(context, grid, uses);
}

}  // namespace

constinit const Problem boj_1697{
    .id = "boj-1697",
    .title = "Baekjoon 1697: from N to K, by steps and doublings",
    .reads = &msg::reads_boj_1697,
    .prints = &msg::prints_boj_1697,
    .limits = {2, 128 * megabyte},
    .number_names = "N K",
    .min_number = 0,
    .max_number = max_position,
    .samples = "5 17, 0 0, 4 7, 17 5, 0 9, 3 23, 10 19",
    .input_format = {"$1 $2\n"},
    .answer = answer_chase,
    .generate = random_chase,
};

constinit const Problem boj_2178{
    .id = "boj-2178",
    .title = "Baekjoon 2178: across a plain maze",
    .reads = &msg::reads_boj_2178,
    .prints = &msg::prints_boj_2178,
    .limits = {1, 192 * megabyte},
    .crossing = &plain_style,
    .samples = ".#..../.#.#.#/.#.#../...#..",
    .input_format = {"$ROWS $COLUMNS\n$GRID\n"},
    .answer = answer_digit_grid,
    .generate = random_crossing,
};

constinit const Problem boj_2206{
    .id = "boj-2206",
    .title = "Baekjoon 2206: across a maze, breaking one wall",
    .reads = &msg::reads_boj_2206,
    .prints = &msg::prints_boj_2206,
    .limits = {2, 192 * megabyte},
    .large_inputs = 4,
    .crossing = &one_wall_style,
    .samples = ".#../###./#.../..../.###/...., .###/####/####/###.",
    .input_format = {"$ROWS $COLUMNS\n$GRID\n"},
    .answer = answer_digit_grid,
    .generate = random_crossing,
};

constinit const Problem boj_1600{
    .id = "boj-1600",
    .title = "Baekjoon 1600: across a grid, with K knight's jumps",
    .reads = &msg::reads_boj_1600,
    .prints = &msg::prints_moves_across,
    .limits = {2, 256 * megabyte},
    .large_inputs = 6,
    .number_names = "K",
    .crossing = &knight_style,
    .samples = "..../#.../..#./.#.. 1, ..##./..##. 2",
    .input_format = {"$1\n$COLUMNS $ROWS\n$GRID\n"},
    .answer = answer_with_jumps,
    .generate = random_crossing,
};

constinit const Problem leetcode_1293{
    .id = "leetcode-1293",
    .slug = "shortest-path-in-a-grid-with-obstacles-elimination",
    .title = "LeetCode 1293: across a grid, removing k obstacles",
    .reads = &msg::reads_leetcode_1293,
    .prints = &msg::prints_moves_across,
    .limits = {2, 256 * megabyte},
    .large_inputs = 12,
    .number_names = "k",
    .crossing = &elimination_style,
    .function = &shortest_path,
    .samples = ".../##./.../.##/... 1, .##/###/#.. 1",
    .input_format = {"[[$GRID]]\n$1\n"},
    .answer = answer_with_eliminations,
    .keeps_promise =
        [](const Case& test) { return test.numbers.front() <= test.maze.cells.size(); },
    .generate = random_crossing,
};

}  // namespace fewest::judge
