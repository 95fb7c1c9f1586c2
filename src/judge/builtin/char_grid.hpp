// A maze as characters, which are easy to draw on and to cut.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maze/model/level.hpp"

namespace fewest::judge {

/// The fewest moves. It is empty where there is no way.
using Length = std::optional<std::uint64_t>;

inline constexpr std::string_view alphabet = "abcdefghijklmnopqrstuvwxyz";

constexpr bool is_key(char cell) { return cell >= 'a' && cell <= 'z'; }
constexpr bool is_door(char cell) { return cell >= 'A' && cell <= 'Z'; }
/// An item is anything but floor and wall.
constexpr bool is_item(char cell) { return cell != '.' && cell != '#'; }
/// The letter of a key or a door, from 0 to 25.
constexpr int letter_of(char cell) { return cell - (is_key(cell) ? 'a' : 'A'); }
constexpr char key_for(int letter) { return static_cast<char>('a' + letter); }
constexpr char door_for(int letter) { return static_cast<char>('A' + letter); }

/// The cells are in the standard notation (. # 0 1 a-z A-Z), whatever the judge's own is.
struct CharGrid {
  CharGrid() = default;
  CharGrid(int height, int width, char fill);
  /// Takes rows with slashes between them.
  explicit CharGrid(std::string_view slashed);

  int size() const { return rows * columns; }
  char& at(int row, int column) { return cells[row * columns + column]; }
  char at(int row, int column) const { return cells[row * columns + column]; }
  bool has(char cell) const { return cells.find(cell) != std::string::npos; }
  int count(char cell) const;
  /// The first such cell, which must exist.
  int find(char cell) const { return static_cast<int>(cells.find(cell)); }
  bool on_edge(int cell) const;

  /// The cell one step away, or nothing past the edge.
  std::optional<int> next_to(int cell, maze::Direction direction) const;

  /// The order is up, down, left and right.
  void for_each_neighbour(int cell, auto&& visit) const {
    const int column = cell % columns;
    if (cell >= columns) visit(cell - columns);
    if (cell + columns < size()) visit(cell + columns);
    if (column > 0) visit(cell - 1);
    if (column + 1 < columns) visit(cell + 1);
  }

  void replace(char from, char to);
  /// Gives the keys and doors of letter i the letter `keys[i]`.
  void rename(std::string_view keys);
  /// Renames the letters in use to a, b, c and so on, in their order.
  void close_letter_gaps();
  void paste(const CharGrid& part, int top, int left);

  /// One of the eight turns and reflections: bit 0 flips left and right, bit 1 up and down, and
  /// bit 2 then transposes.
  CharGrid oriented(unsigned orientation) const;
  CharGrid transposed() const { return oriented(4); }
  CharGrid framed(char frame) const;

  /// Each cell that is in `from` is spelled as the character at its place in `to`.
  std::string text(std::string_view from, std::string_view to, std::string_view between_cells = "",
                   std::string_view between_rows = "\n") const;

  bool operator==(const CharGrid&) const = default;

  int rows = 0;
  int columns = 0;
  /// They are in reading order.
  std::string cells;
};

/// The shortest ways from one cell to all that can be reached, without keys.
struct BfsTree {
  /// Of two ways that are as short, the one whose moves come earlier in `directions` is taken.
  BfsTree(const CharGrid& grid, int root, bool passes_doors = false,
          const std::array<maze::Direction, 4>& directions = maze::directions);

  /// The cells from the root to `cell`. There are none if that was not reached.
  std::vector<int> path_to(int cell) const;

  /// The cells that were reached, nearest first.
  std::vector<int> order;
  /// For each cell the one before it, or -1.
  std::vector<int> parents;
};

maze::Level level_of(const CharGrid& grid, maze::Goal goal);

/// The fewest moves. The grid must be within a judge's limits, since the search has none of its
/// own.
Length length_of(const CharGrid& grid, maze::Goal goal);

}  // namespace fewest::judge
