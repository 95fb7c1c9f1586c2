// Levels where games keep them: several to a text file, in JSON of their own, or in source code.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "input/packs/literals.hpp"
#include "input/scene.hpp"
#include "input/text/spelling.hpp"

namespace fewest::input {

/// The rules say which tiles are starts. Nothing if the file is for another reader: a text of one
/// grid, unless `takes_one_grid`, or JSON without any. Throws InputError.
std::optional<Pack> read_pack(const std::shared_ptr<const Source>& source, bool is_json,
                              const std::vector<Rule>& rules, bool takes_one_grid);

using CellRow = std::vector<WrittenCell>;
using TextLines = std::vector<std::string_view>;

/// What has the shape of a grid, whether or not it is a level. Every view points into the source.
struct WrittenGrid {
  /// A part is the rows that are written out in a list of other things.
  enum class Form : std::uint8_t { lines, strings, lists, flat, part };

  Form form = Form::lines;
  /// There is a row, and none is empty.
  std::vector<CellRow> rows;
  /// In a text file, its first and last row, either of which could be a caption or labels.
  std::optional<std::pair<WrittenRow, WrittenRow>> edges;
  /// The columns at the left that may be either cells or indentation.
  std::size_t indentation = 0;
  /// Whether no title, but only a blank line or a remark, parts it from the grid before it.
  bool follows_gap = false;
  /// Tiles that lie on its cells.
  std::vector<std::pair<Coord, WrittenCell>> things;
  /// Empty where it has none.
  std::string_view name, par;
  /// The nearest key above it, and the bracket of the list that holds it.
  std::string_view key;
  const char* parent = nullptr;
  /// Why it cannot be taken as it is written.
  Message flaw;
  /// The statement that adds to it, if one does.
  std::string_view addition;
};

/// Splits at line ends, be they real or written as \n. An empty first or last line is none.
void add_lines_of(std::string_view text, bool has_escapes, TextLines& lines);

/// The rows are separated all or none, as the first is. There must be a line.
std::vector<CellRow> rows_of(const TextLines& lines, bool has_escapes, const Notation& notation);

/// Grids that blank lines or titles part. None unless there are at least `fewest` of them.
std::vector<WrittenGrid> grids_in_lines(const TextLines& lines, bool has_escapes,
                                        const Notation& notation, std::size_t fewest);

/// The grids among the literals of JSON or source code, in the order of the file.
std::vector<WrittenGrid> grids_in(const Literal& root, Dialect dialect, const Notation& notation);

/// A table of numbers is full of zeros, so in one only a start that the user has named counts.
bool has_start(const WrittenGrid& grid, const Notation& notation);

/// Whether the expression round the items from `first` to `end` adds to them or changes them, or
/// adds them to something.
bool is_operand(std::span<const Literal> items, std::size_t first, std::size_t end);

/// Whether that is so of the value inside the parentheses at `at`.
bool holds_operand(std::span<const Literal> items, std::size_t at, Dialect dialect);

/// The statements that add to a variable: `a += row`, `a.push(row)`, `b = a + row` and the like.
class Additions {
 public:
  explicit Additions(const Literal& root) { look_inside(root); }

  /// The first that follows `value` in the source, unless the variable is made anew before it.
  /// Empty if there is none.
  std::string_view after(std::string_view value, const Variable& variable) const;

 private:
  void look_inside(const Literal& list);
  void look_at_word(const Literal& list, std::size_t at);
  void add(const Variable& variable, std::string_view statement);

  /// By the variable and the place in the source. One that makes the variable anew is empty.
  std::map<std::tuple<std::string_view, int, bool>, std::map<const char*, std::string_view>> found_;
};

}  // namespace fewest::input
