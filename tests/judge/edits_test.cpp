#include "judge/shrink/edits.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <sstream>
#include <string>

#include "judge/builtin/inputs.hpp"
#include "judge/builtin/problem.hpp"
#include "judge/suite.hpp"

namespace fewest::judge {
namespace {

/// Reads an input, and says whether it is legal so far.
using Reader = std::function<bool(std::istream&)>;

std::vector<std::string> every_edit_of(const std::string& text, const RejectedLine& rejected_line) {
  const Lines original = split_into_words(text);
  std::vector<std::string> results;
  for (const Edit& edit : edits_for(original)) {
    Lines lines = original;
    edit(lines, rejected_line);
    results.push_back(joined(lines));
  }
  return results;
}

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
    for (const std::string& edited : every_edit_of(input, rejected_line)) {
      changed = is_smaller(edited, input) && edited.find(culprit) != std::string::npos &&
                !rejected_line(edited);
      if (!changed) continue;
      input = edited;
      break;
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

TEST(Edits, CutAnArrayWithItsCount) {
  std::string numbers = "1";
  for (int number = 2; number <= 500; ++number) numbers += ' ' + std::to_string(number);
  EXPECT_EQ(shrunk("500\n" + numbers + '\n', read_array, "321"), "1\n321\n");
  EXPECT_EQ(shrunk("2\n1 800\n", read_array, "800"), "1\n800\n");
}

TEST(Edits, CutTheRowsAndColumnsOfAGrid) {
  const auto read = [](std::istream& in) {
    std::size_t rows = 0, columns = 0;
    in >> rows >> columns;
    std::string row;
    while (rows > 0 && in >> row && row.size() == columns) --rows;
    return in && rows == 0;
  };
  EXPECT_EQ(shrunk("3 5\n..#..\n.#XY.\n#....\n", read, "XY"), "1 2\nXY\n");
}

TEST(Edits, KeepASquareSquare) {
  const auto read = [](std::istream& in) {
    int side = 0;
    return in >> side && side > 0 && read_numbers(in, side * side);
  };
  EXPECT_EQ(shrunk("3\n1 2 3\n4 5 77\n7 8 9\n", read, "77"), "2\n0 77\n0 0\n");
}

TEST(Edits, DropWholeCasesOfDifferentLengths) {
  const auto read = [](std::istream& in) {
    int cases = 0;
    for (in >> cases; cases > 0 && read_array(in);) --cases;
    return in && cases == 0;
  };
  EXPECT_EQ(shrunk("4\n2\n1\n2\n1\n5\n3\n4\n99\n6\n1\n7\n", read, "99"), "1\n1\n99\n");
}

TEST(Edits, RemoveVerticesWithTheirEdges) {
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

TEST(Edits, DropAParagraphFromBetweenTwoOthers) {
  EXPECT_THAT(every_edit_of("a\n\nb\nc\n\nd\n", {}),
              ::testing::IsSupersetOf({"a\n\nd\n", "a\n\nb\nc\n"}));
}

TEST(Edits, FoldAGridWithoutLosingItsThings) {
  const auto no_line = [](const std::string&) { return std::nullopt; };
  EXPECT_THAT(every_edit_of("2 3\nS.#\n#.E\n", no_line), ::testing::Contains("1 3\nS.E\n"));
}

// The sanitizers watch the indices.
TEST(Edits, ApplyToAnyTextAndAddNoLine) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    std::string input;
    for (int size = random.below(30); size > 0; --size)
      input += random.pick(std::string_view("0123-a \n\n 2"));
    for (const std::string& edited :
         every_edit_of(input, [&](const std::string&) { return random.below(9U); })) {
      ASSERT_LE(split_into_words(edited).size(), split_into_words(input).size());
    }
  }
}

TEST(Drafts, GiveBackTheirCasesAndLeadToTheSmallestLegalOne) {
  for (const Problem* problem : all_problems()) {
    Input input{random_case(*problem, 1, Stage::small, 0)};
    EXPECT_EQ(problem->write(read_draft(*problem, write_draft(input), input).value()),
              problem->write(input));
    for (bool changed = true; changed;) {
      changed = false;
      const std::string draft = write_draft(input);
      for (const std::string& edited :
           every_edit_of(draft, [](const std::string&) { return std::nullopt; })) {
        const auto smaller = read_draft(*problem, edited, input);
        changed = smaller && is_smaller(write_draft(*smaller), draft);
        if (!changed) continue;
        // It throws if the judge's own reader does not take the input.
        expected_output(*problem, problem->write(*smaller));
        input = *smaller;
        break;
      }
    }
    EXPECT_LE(problem->write(input).size(), problem == &aoc_2019_18b ? 42U : 20U) << problem->id;
  }
}

}  // namespace
}  // namespace fewest::judge
