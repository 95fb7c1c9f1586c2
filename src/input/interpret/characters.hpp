// The step that lays a scene's text on the grid. A character whose tile says all about it is
// written there at once, which keeps a huge grid fast. Any other claims its cell, as an editor's
// things do, and so does one that a rule names by position.
#pragma once

#include <functional>

#include "input/interpret/context.hpp"
#include "input/interpret/match_counts.hpp"
#include "input/interpret/matcher.hpp"

namespace fewest::input {

/// `loaded` must have a grid of the size of the scene's box, which the canvas is laid over.
/// `mark_for` adds a piece to the context.
void paint_characters(const Context& context, const Matcher& matcher, MatchCounts& counts,
                      const std::function<Mark(const Piece&)>& mark_for, Canvas& canvas,
                      LoadedLevel& loaded);

}  // namespace fewest::input
