// From text to a scene.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "input/legend/notation.hpp"
#include "input/scene.hpp"
#include "input/text/scanner.hpp"

namespace fewest::input {

/// The scene of rows of cells, whatever reader found them. They must all have `columns` cells, or
/// if that is not given, as many as each other. With `may_end_early`, what lies past the end of a
/// row is wall. There must be a row. Throws InputError past the limit on cells.
Scene scene_of(TextGrid grid, std::optional<std::size_t> columns, bool may_end_early);

/// A whole file that holds one grid, as people really save it. The rules say which characters are
/// cells. The source must outlive the scene. Throws InputError.
Scene read_text(const Source& source, const std::vector<Rule>& rules);

/// The next `rows` lines of a file that holds more than one grid. Throws InputError.
Scene read_text(Scanner& scanner, std::uint32_t rows, std::uint32_t columns,
                const std::vector<Rule>& rules);

}  // namespace fewest::input
