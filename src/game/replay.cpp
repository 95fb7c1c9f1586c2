#include "game/replay.hpp"

#include "game/prepare.hpp"

namespace fewest::game {
namespace {

bool uses_chance(const SourceRule& rule) {
  for (const SourceRow& row : rule.right) {
    for (const SourceCell& cell : row) {
      for (const Term& term : cell.terms) {
        if (term.modifier == Modifier::random || term.modifier == Modifier::randomdir) return true;
      }
    }
  }
  return rule.is_random;
}

}  // namespace

std::string letters_of(const Route& route) {
  std::string letters;
  for (const Input input : route) letters += letter_of(input);
  return letters;
}

Play replay(const Game& game, const Board& board, const Route& route,
            const std::function<void(const Stepper&)>& watch) {
  Stepper stepper(prepare(game, board, Keep::everything));
  Play play{.fired = std::vector<bool>(game.rules.size())};
  for (play.end = stepper.start();; play.end = stepper.play(route[play.played++])) {
    for (std::size_t rule = 0; rule < play.fired.size(); ++rule) {
      if (stepper.has_fired(rule)) play.fired[rule] = true;
    }
    if (watch) watch(stepper);
    if (play.end != MoveEnd::settled || play.played == route.size()) break;
  }
  play.board = stepper.board();
  return play;
}

bool wins(const Game& game, const Board& board, const Route& route) {
  const Play play = replay(game, board, route);
  return play.end == MoveEnd::won && play.played == route.size();
}

void refuse_chance(const Game& game, const Board& board, const Play& play) {
  bool group_uses_chance = false;
  for (std::size_t rule = 0; rule < game.rules.size(); ++rule) {
    group_uses_chance =
        uses_chance(game.rules[rule]) || (game.rules[rule].joins && group_uses_chance);
    if (!group_uses_chance || !play.fired[rule]) continue;
    prepare(game, board, Keep::rules);
    return;
  }
}

}  // namespace fewest::game
