// The colours that PuzzleScript names.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "game/scanner.hpp"

namespace fewest::game {

/// The palette of a game that asks for none.
inline constexpr std::size_t default_palette = 3;

/// By its name, or by its number from 1.
std::optional<std::size_t> find_palette(std::string_view name);

/// Moves past the colour that comes next, and gives it as "#rgb", "#rrggbb" or "transparent".
std::optional<std::string> take_color(Scanner& scanner, std::size_t palette);

}  // namespace fewest::game
