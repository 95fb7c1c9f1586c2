// What the problems' readers share. Everything here throws InputError.
#pragma once

#include <initializer_list>

#include "input/text/scanner.hpp"
#include "judge/builtin/answer.hpp"
#include "messages/judges.hpp"

namespace fewest::judge {

/// A file that holds one maze, with one start or else `other_starts` of them.
maze::Level read_whole_maze(Context& context, std::size_t other_starts = 1);

struct MazeSize {
  std::uint32_t rows = 0;
  std::uint32_t columns = 0;
};

/// "ROWS COLUMNS". With `min_rows` 0 it may also be "0 0".
MazeSize read_size(input::Scanner& scanner, std::uint64_t min_rows = 1);
maze::Level read_rows(input::Scanner& scanner, MazeSize size, const MazeStyle& style);

/// Rows of 0s and 1s, with or without spaces between the cells, whose two corners are floor.
CharGrid read_digit_grid(input::Scanner& scanner, MazeSize size, const CrossingStyle& style);

/// Blanks out the labels, in their order, as in "x = 3, y = 5", which is how LeetCode shows an
/// input.
input::Source without_labels(input::Source source, std::initializer_list<std::string_view> labels);

/// The whole input: the number of cases, and then `read_case(scanner)` for each.
auto read_counted_cases(const input::Source& source, const auto& read_case) {
  input::Scanner scanner(source);
  std::vector<decltype(read_case(scanner))> cases;
  const std::uint64_t count = scanner.number(msg::the_number_of_cases(), 0, input::max_file_bytes);
  while (cases.size() < count) cases.push_back(read_case(scanner));
  scanner.expect_end(msg::the_last_case());
  return cases;
}

/// The whole input: `read_case(scanner)` once or more.
auto read_cases_to_end(const input::Source& source, const auto& read_case) {
  input::Scanner scanner(source);
  std::vector<decltype(read_case(scanner))> cases;
  do {
    cases.push_back(read_case(scanner));
  } while (!scanner.at_end());
  return cases;
}

}  // namespace fewest::judge
