// A Sokoban file holds many boards, with titles, notes and saved solutions between them. It is text
// in the SOK format, of which XSB is a part, or XML in the SLC format.
#pragma once

#include <string_view>
#include <vector>

#include "input/documents/document.hpp"
#include "input/files.hpp"
#include "input/text/text_grid.hpp"

namespace fewest::input {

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
};

/// In the order of the file.
std::vector<SokobanBoard> boards_in_sok(std::string_view text);
std::vector<SokobanBoard> boards_in_slc(Node root);

}  // namespace fewest::input
