#include "api/replay.hpp"

#include <utility>

#include "input/read_moves.hpp"

namespace fewest::api {

report::MazeReplay replay(const input::LoadedLevel& loaded, const input::Source& moves) {
  maze::Route route;
  for (const auto move : input::read_moves(moves, "UDLR", loaded.level.starts.size()))
    route.push_back({move.walker, maze::direction_of(move.letter)});
  const auto replay_in = [&](const maze::Level& level) {
    const maze::Rules rules(level);
    maze::Replay play = maze::replay(rules, route);
    const bool wins = rules.is_goal(play.end);
    return report::MazeReplay{route, std::move(play), wins};
  };
  report::MazeReplay replayed = replay_in(loaded.level);
  for (const input::OtherReading& other : loaded.other_readings) {
    if (replay_in(other.level).wins != replayed.wins) throw input::InputError(other.refusal);
  }
  return replayed;
}

report::GameReplay replay(const input::GameLevel& level, const input::Source& moves) {
  const std::string_view letters = level.game->prelude.has_action ? "UDLRX" : "UDLR";
  game::Route route;
  for (const auto move : input::read_moves(moves, letters))
    route.push_back(static_cast<game::Input>(letters.find(move.letter)));
  return input::in_rules_file(level.rules_file, [&] {
    game::Play play = game::replay(*level.game, level.board, route);
    game::refuse_chance(*level.game, level.board, play);
    const bool wins = play.end == game::MoveEnd::won;
    return report::GameReplay{route, std::move(play), wins};
  });
}

}  // namespace fewest::api
