#include "game/prepare.hpp"

#include <utility>

#include "game/analyse.hpp"
#include "game/decoration.hpp"
#include "game/step.hpp"

namespace fewest::game {
namespace {

/// Rules that only set a level up are of no use once they have run, unless it can restart.
void skip_setting_up(Task& task, const Heartbeat& heartbeat) {
  if (!task.prelude.runs_rules_on_level_start || (task.commands() & command::restart) != 0) return;
  Stepper stepper(std::make_shared<const Program>(task), heartbeat);
  if (stepper.start() != MoveEnd::settled) return;
  task.start = stepper.grid();
  task.prelude.runs_rules_on_level_start = false;
  reanalyse(task, heartbeat);
}

}  // namespace

std::shared_ptr<const Program> prepare(const Game& game, const Board& board, Keep keep,
                                       const Heartbeat& heartbeat) {
  Task task = analyse(game, board, heartbeat);
  if (keep != Keep::everything) {
    if (task.chance() || task.prelude.real_time) drop_decoration(task, heartbeat);
    skip_setting_up(task, heartbeat);
  }
  if (keep == Keep::bearing) drop_decoration(task, heartbeat);
  return std::make_shared<const Program>(std::move(task));
}

}  // namespace fewest::game
