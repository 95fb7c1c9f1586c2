// A maze or a game as it was understood.
#pragma once

#include <iosfwd>
#include <vector>

#include "game/relevance.hpp"
#include "input/game_level.hpp"
#include "input/loaded_level.hpp"
#include "report/screen.hpp"

namespace fewest::report {

/// Its grid, what is in it, and what each rule matched.
void write_inspection(std::ostream& out, const input::LoadedLevel& loaded, const Screen& screen);

/// A game's objects, rules and levels, and what is decoration in all of these levels. Each has its
/// entry in `relevances`.
void write_inspection(std::ostream& out, const std::vector<input::GameLevel>& levels,
                      const std::vector<game::Relevance>& relevances, const Screen& screen);

}  // namespace fewest::report
