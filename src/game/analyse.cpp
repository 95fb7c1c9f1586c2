#include "game/analyse.hpp"

#include <algorithm>
#include <cassert>

#include "messages/games.hpp"

namespace fewest::game {
namespace {

Grid grid_of(const Game& game, const Board& board) {
  assert(!board.cells.empty() && board.cells.size() == board.width * board.height);
  check_size(game, board.cells.size(), 0);
  const Shape shape{static_cast<std::uint32_t>(board.width),
                    static_cast<std::uint32_t>(board.height)};
  Grid grid{shape, {game.layers.size(), std::vector<Value>(shape.cells())}};
  for (CellId cell = 0; cell < shape.cells(); ++cell) {
    for (const ObjectId object :
         board.cells[cell % shape.height * shape.width + cell / shape.height]) {
      grid.layers[game.objects[object].layer][cell] = game.value_of(object);
    }
  }
  // The first object that is drawn in the background's layer fills the rest of it.
  const ObjectId background = game.names[game.background].objects.front();
  std::vector<Value>& ground = grid.layers[game.objects[background].layer];
  const auto drawn = std::ranges::find_if(ground, [](Value value) { return value != 0; });
  const Value filler = drawn != ground.end() ? *drawn : game.value_of(background);
  std::ranges::replace(ground, Value{0}, filler);
  return grid;
}

bool can_fire(const Rule& rule, const Reach& reach) {
  return rule.commands != 0 || is_rigid(rule) ? !reach.matches(rule).empty()
                                              : !reach.effects(rule).empty();
}

}  // namespace

Commands Task::commands() const {
  Commands commands = 0;
  for_each_rule(rules, [&](const Rule& rule) { commands |= rule.commands; });
  return commands;
}

std::optional<Line> Task::chance() const {
  std::optional<Line> line;
  for_each_group(rules, [&](const Group& group) {
    if (group.is_random && !line) line = group.line;
    for (const Rule& rule : group.rules) {
      for_each_clause(rule, [&](const Clause& clause) {
        if (!line && !(clause.object.draws.empty() && clause.movement.draws.empty()))
          line = rule.line;
      });
    }
  });
  return line;
}

Task analyse(const Game& game, const Board& board, const Heartbeat& heartbeat) {
  Task task;
  task.prelude = game.prelude;
  task.layers = game.layers;
  task.rules = game.lowered;
  task.start = grid_of(game, board);
  reanalyse(task, heartbeat);
  return task;
}

void reanalyse(Task& task, const Heartbeat& heartbeat) {
  task.reach = Reach(task.rules, task.start, task.layers, heartbeat);
  std::uint64_t rule_cells = 0;
  for_each_group(task.rules, [&](Group& group) {
    std::erase_if(group.rules, [&](const Rule& rule) { return !can_fire(rule, task.reach); });
    for (const Rule& rule : group.rules) rule_cells += rule.rows.size() * task.start.shape.cells();
    if (rule_cells > max_rule_cells)
      throw GameError(group.line, msg::game_too_many_rules_for_level());
  });
  // A loop stays even if it is empty, since its rounds count towards the engine's giving up.
  for (Phase* phase : {&task.rules.early, &task.rules.late}) {
    for (Block& block : *phase) {
      std::erase_if(block.groups, [](const Group& group) { return group.rules.empty(); });
    }
  }
}

}  // namespace fewest::game
