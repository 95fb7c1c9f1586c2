#include "judge/folder/text_edits.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <sstream>
#include <string>

#include "judge/builtin/random.hpp"

namespace fewest::judge {
namespace {

/// Reads an input, and says whether it is legal so far.
using Reader = std::function<bool(std::istream&)>;

/// Shrinks for as long as the input stays legal and holds `culprit`.
std::string shrunk(std::string input, const Reader& read, const std::string& culprit) {
  const auto rejected_line = [&](const std::string& text) -> std::optional<std::size_t> {
    std::istringstream in(text);
    if (!read(in)) return 0;
    if ((in >> std::ws).eof()) return std::nullopt;
    return 1 + std::count(text.begin(), text.begin() + in.tellg(), '\n');
  };
  for (bool changed = true; changed;) {
    changed = false;
    const TextEdits edits(input);
    for (std::size_t index = 0; index < edits.size() && !changed; ++index) {
      const auto smaller = edits.apply(index, rejected_line);
      changed = smaller && smaller->find(culprit) != std::string::npos && !rejected_line(*smaller);
      if (changed) input = *smaller;
    }
  }
  return input;
}

bool read_numbers(std::istream& in, int count) {
  for (int number = 0; count > 0 && in >> number;) --count;
  return !in.fail();
}

bool read_array(std::istream& in) {
  int count = 0;
  return in >> count && count > 0 && in.get() == '\n' && read_numbers(in, count);
}

TEST(TextEdits, CutAnArrayWithItsCount) {
  std::string numbers = "1";
  for (int number = 2; number <= 500; ++number) numbers += ' ' + std::to_string(number);
  EXPECT_EQ(shrunk("500\n" + numbers + '\n', read_array, "321"), "1\n321\n");
  EXPECT_EQ(shrunk("2\n1 800\n", read_array, "800"), "1\n800\n");
}

TEST(TextEdits, CutTheRowsAndColumnsOfAGrid) {
  const auto read = [](std::istream& in) {
    std::size_t rows = 0, columns = 0;
    in >> rows >> columns;
    std::string row;
    while (rows > 0 && in >> row && row.size() == columns) --rows;
    return in && rows == 0;
  };
  EXPECT_EQ(shrunk("3 5\n..#..\n.#XY.\n#....\n", read, "XY"), "1 2\nXY\n");
}

TEST(TextEdits, KeepASquareSquare) {
  const auto read = [](std::istream& in) {
    int side = 0;
    return in >> side && side > 0 && read_numbers(in, side * side);
  };
  EXPECT_EQ(shrunk("3\n1 2 3\n4 5 77\n7 8 9\n", read, "77"), "2\n0 77\n0 0\n");
}

TEST(TextEdits, DropWholeCasesOfDifferentLengths) {
  const auto read = [](std::istream& in) {
    int cases = 0;
    for (in >> cases; cases > 0 && read_array(in);) --cases;
    return in && cases == 0;
  };
  EXPECT_EQ(shrunk("4\n2\n1\n2\n1\n5\n3\n4\n99\n6\n1\n7\n", read, "99"), "1\n1\n99\n");
}

TEST(TextEdits, RemoveVerticesWithTheirEdges) {
  const auto read = [](std::istream& in) {
    int vertices = 0, edges = 0;
    in >> vertices >> edges;
    for (int from = 0, to = 0, weight = 0; edges > 0 && in >> from >> to >> weight; --edges) {
      if (from < 1 || from >= to || to > vertices) return false;
    }
    return in && edges == 0;
  };
  EXPECT_EQ(shrunk("9 4\n1 2 5\n3 9 6\n7 8 44\n2 5 1\n", read, "44"), "2 1\n1 2 44\n");
}

TEST(TextEdits, GiveOnlySmallerInputsWhateverTheText) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    std::string input;
    for (int size = random.below(30); size > 0; --size)
      input += random.pick(std::string_view("0123-a \n\n 2"));
    const TextEdits edits(input);
    for (std::size_t index = 0; index < edits.size(); ++index) {
      const auto smaller = edits.apply(index, [&](const std::string&) { return random.below(9U); });
      if (!smaller) continue;
      ASSERT_LT(std::pair(smaller->size(), *smaller), std::pair(input.size(), input));
    }
  }
}

}  // namespace
}  // namespace fewest::judge
