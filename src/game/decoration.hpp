// What can bear on winning a level, and what only decorates it.
//
// The objects of a layer fall into classes that nothing which bears on a win can tell apart: the
// four sprites of a player, say, or a shadow and no object at all. They are found by partition
// refinement. The win conditions and the player make the first splits. A rule bears if it gives a
// command or can change a cell's class, and then whatever it tells apart is split too.
#pragma once

#include "game/analyse.hpp"

namespace fewest::game {

/// Drops the rules that do not bear, and puts one object of each class for all the others. Throws
/// GameError if chance bears.
void drop_decoration(Task& task, const Heartbeat& heartbeat);

}  // namespace fewest::game
