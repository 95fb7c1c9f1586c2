#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "judge/builtin/catalog.hpp"
#include "judge/builtin/generate/crossings.hpp"
#include "judge/builtin/reading.hpp"
#include "judge/builtin/words.hpp"
#include "messages/judges.hpp"

namespace fewest::judge {
namespace {

constexpr CrossingStyle elimination_style{
    .power = Power::break_wall, .max_side = 40, .min_uses = 1, .max_uses = 40 * 40};

constexpr auto elimination_samples =
    std::to_array<std::string_view>({".../##./.../.##/... 1", ".##/###/#.. 1"});

constexpr Signature shortest_path{"shortestPath", Signature::Parameters::matrix_and_integer};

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

Output answer_with_eliminations(const input::Source& source, JudgeContext& context) {
  input::Source digits = without_labels(source, {"k ="});
  const MazeSize size = flatten_matrix(digits);
  input::Scanner scanner(digits);
  CharGrid grid = read_digit_grid(scanner, size, elimination_style);
  const std::uint64_t uses = scanner.number("k", 0, unlimited);
  scanner.expect_end("k");
  return {length_line(
      elimination_style.solve(elimination_style.case_of(std::move(grid), uses), context))};
}

/// This is the form that the site's box for test cases takes.
std::string write_with_eliminations(const Input& input) {
  const Case& test = input.front();
  const std::string rows = elimination_style.rows_text(test.maze, ",");
  std::string matrix;
  for (const std::string_view row : words_of(rows)) {
    matrix += format("{}[{}]", matrix.empty() ? "" : ",", row);
  }
  return format("[{}]\n{}\n", matrix, test.numbers.front());
}

}  // namespace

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
    .samples = elimination_samples,
    .answer = answer_with_eliminations,
    .is_legal =
        [](const Case& test) {
          return elimination_style.allows(test) && test.numbers.front() <= test.maze.cells.size();
        },
    .generate =
        [](const CaseRequest& request) { return random_crossing(elimination_style, request); },
    .write = write_with_eliminations,
};

}  // namespace fewest::judge
