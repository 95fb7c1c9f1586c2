// The marks on a level's picture. Each is drawn round the origin, in a square of 32 units.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "input/text/write_maze.hpp"
#include "maze/model/level.hpp"
#include "report/maze_svg_shapes.hpp"

namespace fewest::report::picture {

inline constexpr Pen route_pen{"#1565c0", 0.12};
inline constexpr Pen trap_pen{"#c62d00", 0.34, true};
inline constexpr Pen crate_pen{"#96601f", -0.14};

/// A mark at `size` pixels. `hint` is plain text that a viewer shows under the pointer.
std::string place_mark(std::string_view mark, Point centre, double size,
                       std::string_view hint = "");

std::string start_mark(std::string_view label);
std::string fatal_mark();
/// The number of a leg of the route, for the corner of the cell where it ends.
std::string leg_mark(std::size_t number);
std::string crate_mark();
std::string crate_end_mark();
/// Of a thing that no rule matched: what covers each of its cells, and the badge on one.
std::string unmatched_texture();
std::string unmatched_mark();

/// What covers every cell of a kind of ground, under the routes. Empty for any other tile.
std::string_view texture_of(maze::Tile tile);

class TileMarks {
 public:
  /// `level` must outlive the marks.
  explicit TileMarks(const maze::Level& level);

  /// Of a cell that is not floor or wall and has no texture, or on which a teleport ends.
  std::string at(maze::Cell cell) const;
  std::string key(maze::KeyId key) const;
  /// The keys whose letters are on a cell's mark.
  maze::KeySet keys_at(maze::Cell cell) const;
  /// What a key's marks are lettered with.
  std::string label(maze::KeyId key) const;

 private:
  std::string gate(const maze::Condition& needs) const;
  std::string drop(maze::KeySet keys) const;
  std::string mark_of(maze::Tile tile, maze::Cell cell) const;
  std::string holder(maze::Tile tile) const;

  const maze::Level& level_;
  input::Glyphs glyphs_;
  std::vector<std::string> colours_;
  /// Both ends of a teleport have the same.
  std::map<maze::Cell, std::string> teleport_labels_;
  /// By the condition as it is written, from 1.
  std::map<std::string, std::size_t> gate_numbers_;
};

}  // namespace fewest::report::picture
