#include "game/replay.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "game/decoration.hpp"
#include "game/prepare.hpp"
#include "messages/games.hpp"

namespace fewest::game {
namespace {

/// What a play's moments may take, and what each takes beside its state.
constexpr std::size_t max_words_of_moments = std::size_t{1} << 22;
constexpr std::size_t words_of_a_moment = 16;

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
  play.has_drawn = stepper.has_drawn();
  return play;
}

Play confirm(const Game& game, const Board& board, const Route& route, MoveEnd end) {
  Play play = replay(game, board, route);
  if (play.end == end && play.played == route.size()) return play;
  if (play.end == MoveEnd::endless && (play.program->task.chance() || game.prelude.real_time)) {
    for (const std::size_t rule : play.moments.back().fired) {
      if ((game.rules[rule].commands & command::again) != 0)
        throw GameError(game.rules[rule].line, msg::game_decoration_never_settles());
    }
  }
  throw std::logic_error("a route failed its replay");
}

void refuse_chance(const Game& game, const Board& board, const Route& route, const Play& play) {
  if (!play.has_drawn) return;
  Task task = analyse(game, board, {});
  // The clock never ticks in a replay.
  task.prelude.real_time.reset();
  drop_decoration(task, {});
  // Only the step can tell whether the turns that chance may ask for by `again` do anything.
  Stepper stepper(std::make_shared<const Program>(std::move(task)));
  MoveEnd end = stepper.start();
  for (std::size_t move = 0; move < play.played && end == MoveEnd::settled; ++move)
    end = stepper.play(route[move]);
}

}  // namespace fewest::game
