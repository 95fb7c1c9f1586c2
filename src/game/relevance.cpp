#include "game/relevance.hpp"

#include "game/decoration.hpp"

namespace fewest::game {

Relevance relevance_of(const Game& game, const Board& board, const Heartbeat& heartbeat) {
  Relevance relevance{std::vector(game.rules.size(), Relevance::Part::none)};
  const auto mark = [&](const Task& task, Relevance::Part part) {
    for_each_rule(task.rules, [&](const Rule& rule) { relevance.rules[rule.source] = part; });
  };
  const Task whole = analyse(game, board, heartbeat);
  mark(whole, Relevance::Part::decoration);

  // What only sets the level up bears on it too, so the level is not played to its start first.
  Task task = whole;
  try {
    drop_decoration(task, heartbeat);
  } catch (const GameError& error) {
    relevance.refusal = error;
  }
  mark(task, Relevance::Part::bearing);
  for (std::size_t id = 0; id < game.objects.size(); ++id) {
    const LayerId layer = game.objects[id].layer;
    Value value = game.value_of(static_cast<ObjectId>(id));
    if (task.is_reduced) value = task.representatives[layer][value];
    relevance.stands_for.push_back(value == 0 ? std::nullopt
                                              : std::optional(task.layers[layer][value - 1]));
  }
  return relevance;
}

}  // namespace fewest::game
