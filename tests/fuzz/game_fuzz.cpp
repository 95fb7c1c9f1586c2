// Any bytes give a GameError, or a game whose first level plays, and whose states give back the
// boards that they were packed from.
#include <cstdint>
#include <string>
#include <vector>

#include "base/limits.hpp"
#include "fuzz/editors_fuzz.hpp"
#include "game/parse.hpp"
#include "game/prepare.hpp"
#include "game/space.hpp"

namespace fewest::game {
namespace {

void play(const Game& game, Keep keep) {
  const Heartbeat heartbeat = [beats = 0]() mutable {
    if (++beats > 2) throw LimitReached{Stop::time};
  };
  const auto program = prepare(game, board_of(game, game.levels.front()), keep, heartbeat);
  Stepper stepper(program, heartbeat);
  Stepper reader(program);
  MoveEnd end = stepper.start();
  for (const unsigned input : {3, 3, 1, 4, 2, 0}) {
    if (end != MoveEnd::settled) break;
    end = stepper.play(static_cast<Input>(input));
    reader.load(stepper.state());
    fuzz::require(reader.board() == stepper.board());
  }
  if (keep == Keep::bearing) LevelSpace(program, LevelSpace::Moves::few, heartbeat).features();
}

}  // namespace
}  // namespace fewest::game

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace fewest;
  const std::string text(data, data + size);
  game::is_game(text);
  try {
    const game::Game game = game::compile(text);
    if (game.levels.empty()) return 0;
    game::play(game, game::Keep::everything);
    game::play(game, game::Keep::bearing);
  } catch (const game::GameError& error) {
    fuzz::require(!error.message().in(Language::korean).empty());
  } catch (const game::DecorationBears&) {
    return 0;
  } catch (const LimitReached&) {
    return 0;
  }
  return 0;
}
