// A Sokoban file holds many boards, with titles, notes and saved solutions between them. It is text
// in the SOK format, of which XSB is a part, or XML in the SLC format.
#pragma once

#include <string_view>
#include <vector>

#include "input/scene.hpp"

namespace fewest::input {

/// Its plates are called "target".
inline constexpr std::string_view sokoban_goal = "all target";

/// What its characters mean.
const std::vector<Rule>& sokoban_rules();

/// Throws InputError.
Pack read_sokoban(Source source);

/// Its views point into the file's text.
struct SokobanBoard {
  struct Line {
    Anchor anchor;
    /// It may hold run lengths, several rows, or a wrong character.
    std::string_view text;
  };

  std::vector<Line> lines;
  /// All that it is called.
  std::vector<std::string_view> titles;

  void add_title(std::string_view title);
};

/// The boards of a file in the SOK format, in their order.
std::vector<SokobanBoard> boards_in_sok(std::string_view text);

}  // namespace fewest::input
