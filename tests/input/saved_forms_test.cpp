// Random levels, saved as spreadsheets and people save them, are never misread in silence.
#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "base/strings.hpp"
#include "input/level_file.hpp"
#include "input/text/write_maze.hpp"
#include "maze/solve.hpp"

namespace fewest::input {
namespace {

/// A row of cells. One that is empty was left blank by its author.
using SheetRow = std::vector<std::string>;
using Sheet = std::vector<SheetRow>;

class Author {
 public:
  explicit Author(std::uint64_t seed) : random_(seed) {}

  bool chance(unsigned one_in) { return random_() % one_in == 0; }
  std::string one_of(const std::vector<std::string>& choices) {
    return choices[random_() % choices.size()];
  }

  /// The start and the exit stand on opposite corners, so that every edge can matter.
  Sheet level() {
    Sheet sheet(3 + random_() % 9, SheetRow(3 + random_() % 9));
    for (SheetRow& row : sheet) {
      for (std::string& cell : row)
        cell = chance(6) ? one_of({"a", "b", "e", "A", "B", "E"}) : one_of({".", ".", "#"});
    }
    sheet.front().front() = "0";
    sheet.back().back() = "1";
    return sheet;
  }

  /// Puts a row or a column of floor into the level, which the author leaves blank.
  void add_blank_floor(Sheet& sheet) {
    if (chance(2)) {
      sheet.emplace(sheet.begin() + random_() % (sheet.size() + 1), sheet[0].size());
      return;
    }
    const std::size_t column = chance(2) ? 0 : sheet[0].size();
    for (SheetRow& row : sheet) row.emplace(row.begin() + column);
  }

  void add_labels(Sheet& sheet) {
    const auto label = [](const std::string& first, std::size_t index) {
      return is_letter(first[0]) ? std::string(1, static_cast<char>(first[0] + index))
                                 : std::to_string(std::stoul(first) + index);
    };
    const std::vector<std::string> firsts{"A", "a", "0", "1"};
    const bool has_header = chance(2);
    const std::size_t columns = sheet[0].size();
    const bool has_index = !has_header || chance(2);
    const std::string first_row = one_of(firsts);
    for (std::size_t row = 0; has_index && row < sheet.size(); ++row)
      sheet[row].insert(sheet[row].begin(), label(first_row, row));
    if (!has_header) return;
    SheetRow header;
    if (has_index) header.push_back(one_of({"", "x", "#"}));
    const std::string first_column = one_of(firsts);
    for (std::size_t column = 0; column < columns; ++column)
      header.push_back(label(first_column, column));
    sheet.insert(chance(4) ? sheet.end() : sheet.begin(), header);
  }

  /// Words, half of the time as wide as the rows.
  std::string caption(std::size_t width) {
    if (chance(2))
      return one_of({"Level 1", "# The cellar", "Map", "by Kim", "Done", "Stage01", "LEVEL1"});
    return one_of({"Mapofcellars", "MAZEOFCELLAR", "Endofthemaze"}).substr(0, width - (width > 4)) +
           (width > 4 ? one_of({"1", "0", "s"}) : "");
  }

 private:
  std::mt19937_64 random_;
};

std::string joined(const SheetRow& row, const std::string& separator, const std::string& blank) {
  std::string line;
  for (const std::string& cell : row)
    line += (&cell == row.data() ? "" : separator) + (cell.empty() ? blank : cell);
  return line;
}

std::string saved(const Sheet& sheet, const std::string& separator, const std::string& blank = "") {
  std::string text;
  for (const SheetRow& row : sheet) text += joined(row, separator, blank) + "\n";
  return text;
}

struct SavedReading {
  std::string grid;
  bool is_silent = false;
};

SavedReading read_saved(const std::string& text, std::vector<std::string> rules = {}) {
  try {
    const LoadedLevel loaded =
        LevelFile(MemoryFiles{{"m", text}}, "m", {.as = std::move(rules), .is_one_of_many = true})
            .load(0);
    return {write_maze(loaded.level), loaded.warnings.empty()};
  } catch (const InputError&) {
    return {};
  }
}

TEST(SavedForms, ACleanFileGetsNoWarning) {
  Author author(1);
  for (int round = 0; round < 2000; ++round) {
    const Sheet sheet = author.level();
    const std::string separator = author.one_of({"", ",", ";", "\t", " ", ", "});
    const std::string indentation = separator == "\t" ? "" : author.one_of({"", "    ", "\t"});
    const std::string line_end = author.one_of({"\n", "\r\n", "  \n", "\n\n"});
    std::string text = author.one_of({"", "\n"});
    for (const SheetRow& row : sheet)
      text.append(indentation).append(joined(row, separator, "")).append(line_end);
    const SavedReading reading = read_saved(text);
    ASSERT_EQ(reading.grid, saved(sheet, "")) << text;
    ASSERT_TRUE(reading.is_silent) << text;
  }
}

TEST(SavedForms, ASpreadsheetIsNeverMisreadInSilence) {
  Author author(2);
  for (int round = 0; round < 4000; ++round) {
    Sheet sheet = author.level();
    while (author.chance(2)) author.add_blank_floor(sheet);
    const std::string meant = saved(sheet, "", ".");
    const std::string separator = author.one_of({",", ";", "\t"});
    ASSERT_EQ(read_saved(saved(sheet, separator), {"empty=floor"}).grid, meant);

    if (author.chance(2)) author.add_labels(sheet);
    if (author.chance(4))
      sheet.emplace(sheet.begin(), sheet[0].size())->front() = author.caption(5);
    const std::string text = saved(sheet, separator);
    const SavedReading reading = read_saved(text);
    // Blank floor that only one cell opens onto is a dead end.
    const bool lacks_dead_end = std::count(reading.grid.begin(), reading.grid.end(), '.') <
                                std::count(meant.begin(), meant.end(), '.');
    if (!reading.is_silent || reading.grid == meant) continue;
    ASSERT_TRUE(lacks_dead_end) << text;
    const auto length_of = [](const std::string& grid) {
      return maze::solve(LevelFile(MemoryFiles{{"m", grid}}, "m", {}).load(0).level).length;
    };
    ASSERT_EQ(length_of(reading.grid), length_of(meant)) << text;
  }
}

TEST(SavedForms, ATypedFileIsNeverMisreadInSilence) {
  Author author(3);
  for (int round = 0; round < 4000; ++round) {
    Sheet sheet = author.level();
    const std::size_t width = sheet[0].size();
    // A slanted outline has blanks for the walls at the start of a row, and nothing for those at
    // its end.
    const bool is_slanted = author.chance(3);
    for (SheetRow& row : sheet) {
      if (is_slanted) row.emplace(author.chance(2) ? row.begin() : row.end());
    }
    const std::string meant = saved(sheet, "", "#");
    const auto starts_blank = [](const SheetRow& row) { return row[0].empty(); };
    if (is_slanted && std::ranges::count_if(sheet, starts_blank) % std::ssize(sheet) == 0) continue;
    ASSERT_EQ(read_saved(saved(sheet, "", " "), {"space=wall"}).grid, meant);

    if (author.chance(4) && width < 10 && sheet.size() < 10 && !is_slanted)
      author.add_labels(sheet);
    std::string text = saved(sheet, "", " ");
    if (author.chance(2)) text.insert(0, author.caption(width) + author.one_of({"\n", "\n\n"}));
    if (author.chance(2)) text += author.one_of({"", "\n"}) + author.caption(width) + "\n";
    if (author.chance(8)) text += "\n" + saved(author.level(), "");
    const SavedReading reading = read_saved(text);
    ASSERT_TRUE(!reading.is_silent || reading.grid == meant) << text;
  }
}

}  // namespace
}  // namespace fewest::input
