#include "input/text/read_maze.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/level_file.hpp"
#include "input/text/write_maze.hpp"
#include "support/mazes.hpp"

namespace fewest::input {
namespace {

using namespace std::string_literals;

const std::string clean = "0.a#\n#A.1\n";

/// The maze as it was understood, or the error.
std::string understood(const std::string& bytes, const std::vector<std::string>& rules = {}) {
  try {
    return write_maze(
        LevelFile(MemoryFiles{{"m", bytes}}, "m", {.goal = "exit", .as = rules}).load(0).level);
  } catch (const InputError& error) {
    return error.what();
  }
}

void expect_clean(const std::vector<std::string>& files) {
  for (const std::string& file : files) EXPECT_EQ(understood(file), clean) << file;
}

void expect_errors(const std::vector<std::pair<std::string, std::string>>& cases) {
  for (const auto& [file, message] : cases) {
    const std::string got = understood(file);
    EXPECT_EQ(got.substr(0, message.size()), message) << file << " gave " << got;
    EXPECT_NE(got.find("; "), std::string::npos) << "no mend in " << got;
  }
}

std::string wide(const std::string& ascii, bool big_endian) {
  std::string bytes;
  for (const char byte : ascii)
    bytes += big_endian ? std::string{'\0', byte} : std::string{byte, '\0'};
  return bytes;
}

TEST(ReadMaze, EncodingsAndLineEndsDoNotMatter) {
  expect_clean({clean, "2 4\n" + clean, "2 4\r\n0.a#\r\n#A.1\r\n", "2 4\r0.a#\r#A.1", "0.a#\n#A.1",
                "\xEF\xBB\xBF" + clean,
                "\xEF\xBB\xBF"
                "2 4\n" +
                    clean,
                "\xFF\xFE" + wide(clean, false), "\xFE\xFF" + wide(clean, true), clean + "\x1A"});
  expect_errors({{wide(clean, false), "m:1:2: unknown character '\\x00'; save the file as UTF-8"}});
}

TEST(ReadMaze, BlanksRoundRowsDoNotMatter) {
  expect_clean({"\n\n2 4\n\n0.a#\n\n#A.1\n\n\n", "2\u00A04 \n0.a#  \n#A.1\u00A0\n",
                "    0.a#\n    #A.1\t\n", "0.a#\u200B\n\u3000#A.1"});
}

TEST(ReadMaze, CellsMayBeSeparated) {
  expect_clean(
      {"0,.,a,#\n#,A,.,1", "2;4;;\n0;.;a;#\n;;;\n#;A;.;1\n", "2\t4\n0\t.\ta\t#\n#\tA\t.\t1\t\n",
       "0 . a #\n# A . 1 ", "0, ., a, #,\n#, A, ., 1,", "0\u00A0.\u00A0a\u00A0#\n# A . 1",
       "\"0\",\".\",\"a\",\"#\"\n\"#\",\"A\",\".\",\"1\"", "\"2\",\"4\"\n0,.,a,#\n#,A,.,1"});
  expect_clean({"sep=,\n0,.,a,#\n#,A,.,1", "\"sep=;\"\r\n0;.;a;#\r\n#;A;.;1\r\n",
                "sep=|\n0|.|a|#\n#|A|.|1", "sep=\t\n2\t4\n0\t.\ta\t#\n#\tA\t.\t1"});
  EXPECT_EQ(understood("0 1"), "01\n");
  EXPECT_EQ(understood("1 0\n. ."), "10\n..\n");
}

TEST(ReadMaze, RowsMayBeAList) {
  const std::string a_cell_a_line =
      "[\n [\n  \"0\",\n  \".\",\n  \"a\",\n  \"#\"\n ],\n [\n  \"#\",\n  \"A\",\n  "
      "\".\",\n  \"1\"\n ]\n]";
  expect_clean({R"(["0.a#","#A.1"])", "[\n  '0.a#',\n  '#A.1',\n]\n",
                R"(Input: grid = ["0.a#", "#A.1"];)", R"([["0",".","a","#"],["#","A",".","1"]])",
                "['0', '.', 'a', '#']\n['#', 'A', '.', '1']\n", a_cell_a_line,
                "\"0.a#\",\n\"#A.1\"", "[“0.a#”, “#A.1”]", "2 4\n['0.a#', '#A.1']",
                "My maze\n['0.a#',\n'#A.1']"});
  EXPECT_EQ(understood(R"(["0\u21921"])"), "0→1\n");
}

TEST(ReadMaze, TitlesAndFencesArePassedOver) {
  expect_clean({"```\n" + clean + "```\n", "Maze\n```text\n2 4\n" + clean + "```\nThanks!",
                "```\n" + clean, "Level 1\n" + clean, "# The cellar\n\n" + clean,
                "Maze\n2 4\n" + clean, "Moonrise\n" + clean, "예제 입력 1\n" + clean,
                "Level 1,,,\n0,.,a,#\n#,A,.,1", "Map:\n" + clean,
                "The cellar\n==========\n2 4\n" + clean});
  EXPECT_EQ(understood("Level 1\nf0.F..1"), "f0.F..1\n");
  EXPECT_EQ(read_maze({"m", "Level 1\n" + clean}).warnings.at(0).message().english(),
            "m:1: warning: 'Level 1' is taken as a title");
}

TEST(ReadMaze, ALineThatCouldBeARowIsNeverDropped) {
  EXPECT_EQ(understood("Maze\n" + clean), "Maze\n" + clean);
  expect_errors({{"abc\n" + clean, "m:1:4: this row has 3 cells, but others have 4"},
                 {"3\n5\n####\n#01#\n####\n", "m:1:2: this row has 1 cell, but others have 4"},
                 {"..?.\n" + clean, "m:1:3: unknown character '?'"},
                 {"abc?\n" + clean, "m:1:4: unknown character '?'"},
                 {"#abe?.\n0....1", "m:1:5: unknown character '?'"},
                 {"#cab? .#..\n0.......1\n.........", "m:1:5: unknown character '?'"},
                 {"# #\n" + clean, "m:2:1: '0.a#' is not one cell"},
                 {"maze.txt\n" + clean, "m:1:5: this row has 8 cells"},
                 {"# # # #\n" + clean, "m:2:1: '0.a#' is not one cell"},
                 {"```\n" + clean + "```\n#..#", "m:5:1: '#..#' could be a row"},
                 {clean + "The end", "m:3:4: unknown character ' '"}});
}

TEST(ReadMaze, FaultsNameTheirLineColumnAndCause) {
  expect_errors(
      {{"", "m:1:1: there is no maze"},
       {"2 4\n0.a#\n#A1\n", "m:3:4: this row has 3 cells, but the size line says 4"},
       {"0.a#\n#A.1.\n", "m:2:5: this row has 5 cells"},
       {"3 4\n" + clean, "m:1:1: the size line says 3 rows, but the maze has 2"},
       {"1 4\n" + clean, "m:3:1: the size line says 1 row, but the maze has 2"},
       {"4 2\n" + clean,
        "m:1:1: the size line says 4 rows, but the maze has 2; write the rows first"},
       {"-2 4\n" + clean, "m:1:1: the number of rows, '-2', is negative"},
       {"0 4\n" + clean, "m:1:1: the number of rows, '0', is too small"},
       {"2 99999999999999999999\n" + clean,
        "m:1:3: the number of columns, '99999999999999999999', is too large"},
       {"9000 9000\n" + clean, "m:1:1: 9000 by 9000 is past the limit"},
       {"..1", "m:1:1: the maze has no start"},
       {"0→*1", "m:1:3: unknown character '*'; correct it, or give it a role, as in --as '*=wall'"},
       {"0.\xFF"
        "1",
        "m:1:3: unknown character '\\xff'; save the file as UTF-8"},
       {"0.\0.1"s, "m:1:3: unknown character '\\x00'"},
       {"0,1,Remarks", "m:1:5: 'Remarks' is not one cell; write one character in each"},
       {"0,,1", "m:1:3: this cell is empty"},
       {"0 .  1", "m:1:5: this cell is empty"},
       {"0.2.1", "m:1:3: the teleport '2' at row 0, column 2 has no twin"},
       {"02221", "m:1:4: the teleport '2' at row 0, column 3 is one of 3 alike"},
       {"0000000001", "m:1:9: 9 starts are past the limit of 8 walkers"},
       {"['0.1'", "m:1:1: this list is never closed"},
       {"['0.1', ...]", "m:1:9: '...]' is not a quoted row"}});
}

TEST(ReadMaze, GridsWithAStartEachAreAPack) {
  const MemoryFiles files{{"m", clean + "\n0.1\n"}};
  const LevelFile file(files, "m", {});
  ASSERT_EQ(file.size(), 2U);
  EXPECT_EQ(write_maze(file.load(0).level), clean);
  EXPECT_EQ(write_maze(file.load(1).level), "0.1\n");
}

TEST(ReadMaze, OtherNotationsAreReadByRule) {
  EXPECT_EQ(
      understood("S+*\nDE>", {"S=start", "+=key:a", "*=wall", "D=door:A", "E=exit", ">=right"}),
      "0a#\nA1→\n");
  EXPECT_EQ(understood(" 0 \n   \n# 1", {"space=floor"}), ".0.\n...\n#.1\n");
  EXPECT_EQ(understood("0,=1", {",=floor", "==wall"}), "0.#1\n");
  EXPECT_EQ(understood("0(█)1", {"(=teleport:x", ")=teleport:x", "█=wall"}), "02#21\n");
  EXPECT_EQ(understood("0+=1", {"+=key:red", "==door:red"}), "0rR1\n");
  for (const char* const rule : {"", "S", "SS=start", "S=begin", "S=key", "S=wall:a"}) {
    EXPECT_TRUE(understood(clean, {rule}).starts_with("--as ")) << rule;
  }
}

TEST(ReadMaze, WideRowsReadAsTheyDoCellByCell) {
  std::mt19937_64 random(1);
  for (std::uint32_t columns = 3; columns < 150; ++columns) {
    const std::string text =
        write_maze(testing::random_level({.rows = 5, .columns = columns, .one_ways = 1}, random));
    std::string separated;
    for (std::size_t offset = 0; offset < text.size();) {
      const char32_t character = next_character(text, offset);
      separated += to_utf8(character) + (character == '\n' ? "" : ",");
    }
    ASSERT_EQ(understood(text), text);
    ASSERT_EQ(understood(separated), text);
  }
}

// Counting takes every cell one by one, and a rule that names a cell makes it a claim.
TEST(ReadMaze, TilesThatAreWrittenAtOnceEqualThoseThatClaimTheirCells) {
  std::mt19937_64 random(2);
  for (std::uint32_t columns = 3; columns < 70; ++columns) {
    const std::string text =
        write_maze(testing::random_level({.rows = 4, .columns = columns, .one_ways = 1}, random));
    std::string legend = "version = 1\n[[rule]]\nchar = '?'\nrole = 'wall'\nat = [";
    for (std::uint32_t cell = 0; cell < 4 * columns; ++cell)
      legend += format("{{ x = {}, y = {} }}, ", cell % columns, cell / columns);
    const MemoryFiles files{{"m", text}, {"each.toml", legend + "]"}};
    const std::string fast = testing::describe(read_maze({"m", text}).level);
    ASSERT_EQ(testing::describe(LevelFile(files, "m", {}).inspect(0).level), fast);
    ASSERT_EQ(testing::describe(LevelFile(files, "m", {.legend = "each.toml"}).inspect(0).level),
              fast);
  }
}

TEST(ReadMaze, TeleportsThatDifferInCaseAreTwoPairs) {
  EXPECT_EQ(understood("0t#tT#T1", {"t=teleport", "T=teleport"}), "02#23#31\n");
}

}  // namespace
}  // namespace fewest::input
