// What can be asked of a game's level. Each throws InputError, at the line of the rule that is the
// cause, where a level is refused.
#pragma once

#include "api/levels.hpp"
#include "game/check.hpp"
#include "input/game_level.hpp"
#include "report/game_report.hpp"

namespace fewest::api {

/// The fewest inputs. They always come with their route.
report::GameAnswer solve(const input::GameLevel& level, const Options& options, Detail detail);

struct CheckedGame : Judgement {
  game::Check check;
};

CheckedGame check(const input::GameLevel& level, const FindingOptions& findings,
                  const Options& options, bool is_exhaustive);

}  // namespace fewest::api
