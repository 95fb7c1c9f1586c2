// The first phase: text to a Source. It accepts what the official compiler accepts without an
// error, and reads what that one only warns of as that one does.
#pragma once

#include <string_view>

#include "game/source.hpp"

namespace fewest::game {

/// Whether the text has the headings of a PuzzleScript file, be it right or wrong in the rest.
bool is_game(std::string_view text);

/// `text` is UTF-8. It may lack levels, for those of another file can be played by its rules.
/// Throws GameError.
Source parse(std::string_view text);

}  // namespace fewest::game
