// Signs that the cells of a text grid may not mean what they are read as. None of them changes the
// reading: each gives another one, whose answer has to agree. docs/mazes.md has them as a table.
#pragma once

#include <functional>
#include <vector>

#include "input/scene.hpp"
#include "input/text/spelling.hpp"

namespace fewest::input {

/// For Ambiguity::redraw: only this part of the grid is the level.
std::function<void(Scene&)> crop_to(const Box& box);

/// Records in the scene the edges that may be no part of the level: labels, a word, or indentation.
/// `top` and `bottom` are its first row and its last.
void find_stray_edges(Scene& scene, WrittenRow top, WrittenRow bottom, const Notation& notation);

/// A character that a grid holds, and where it first stands.
struct Occurrence {
  char32_t character = 0;
  Coord first;
};

/// The characters that the standard notation gives a role which is likely not meant.
std::vector<Ambiguity> ambiguous_characters(const Scene& scene, const Notation& notation,
                                            const std::vector<Occurrence>& occurrences);

/// Whether floor and wall seem to be written as 0 and 1, which by default are a start and an exit.
bool has_digits_as_terrain(const Scene& scene, const Notation& notation);

/// Where a walk that only walls stop comes to the edge of a grid. An exit is no opening.
struct Openings {
  /// How many cells of the first row and of the last it reaches.
  std::size_t top = 0, bottom = 0;
  bool at_side = false;
  bool past_short_row = false;
  /// The least column that it reaches.
  std::int64_t left = 0;
};

/// The walk begins at the grid's starts, and at `from`. Nothing if there is neither.
std::optional<Openings> openings_of(const TextGrid& grid, const Notation& notation,
                                    std::vector<Coord> from = {});

}  // namespace fewest::input
