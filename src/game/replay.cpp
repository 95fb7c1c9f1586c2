#include "game/replay.hpp"

#include <algorithm>

#include "game/prepare.hpp"

namespace fewest::game {
namespace {

/// What a play's moments may take, and what each takes beside its state.
constexpr std::size_t max_words_of_moments = std::size_t{1} << 22;
constexpr std::size_t words_of_a_moment = 16;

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

Board Play::board_at(const Moment& moment) const {
  Stepper stepper(program);
  stepper.load(moment.state);
  return stepper.board();
}

Play replay(const Game& game, const Board& board, const Route& route, const Heartbeat& heartbeat) {
  Play play{.fired = std::vector<bool>(game.rules.size()),
            .program = prepare(game, board, Keep::everything, heartbeat)};
  Stepper stepper(play.program, heartbeat);
  const std::size_t max_moments = std::max<std::size_t>(
      64, max_words_of_moments / (stepper.state().size() + words_of_a_moment));
  std::size_t stride = 1;
  for (play.end = stepper.start();; play.end = stepper.play(route[play.played++])) {
    if (play.moments.size() == max_moments) {
      stride *= 2;
      std::erase_if(play.moments, [&](const Moment& kept) { return kept.played % stride != 0; });
    }
    const bool is_last = play.end != MoveEnd::settled || play.played == route.size();
    const bool is_kept = is_last || play.played % stride == 0;
    if (is_kept)
      play.moments.push_back({play.played, {stepper.state().begin(), stepper.state().end()}});
    for (std::size_t rule = 0; rule < play.fired.size(); ++rule) {
      if (!stepper.has_fired(rule)) continue;
      play.fired[rule] = true;
      if (is_kept) play.moments.back().fired.push_back(rule);
    }
    if (is_last) break;
  }
  play.board = stepper.board();
  return play;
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
