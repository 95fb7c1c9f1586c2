// All that `fewest maze` says of a level.
#pragma once

#include "maze/check/blockage.hpp"
#include "maze/model/replay.hpp"
#include "maze/solve.hpp"
#include "search/questions.hpp"

namespace fewest::maze {

struct Answer : search::Answer<Solution> {
  /// The shortest win, or at a limit the best that is known, as it is played.
  Replay route;
  /// Of a level that cannot be won.
  Blockage blockage;
};

/// With `with_count`, the level must have one walker.
Answer answer_for(const Level& level, Options options = {}, bool with_count = false);

}  // namespace fewest::maze
