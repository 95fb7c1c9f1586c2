// One line of the RULES section.
#pragma once

#include <optional>
#include <string_view>

#include "game/scanner.hpp"
#include "game/source.hpp"

namespace fewest::game {

/// Nothing for a rule that the official compiler drops with a warning, as where its two sides have
/// different numbers of brackets. `source` holds all that comes before the line.
std::optional<SourceRule> parse_rule(Scanner& scanner, const Source& source);

/// `sfx0` to `sfx10`.
bool is_sound_effect(std::string_view word);

}  // namespace fewest::game
