// What `game` and `check` say of a game's level: for a person, as JSON and as a picture. Each
// write_*_fields() adds to an object that is open.
#pragma once

#include <iosfwd>
#include <string>
#include <string_view>

#include "game/check.hpp"
#include "game/relevance.hpp"
#include "input/game_level.hpp"
#include "report/check_writer.hpp"

namespace fewest::report {

/// What it takes to draw a level, beside the play of a route.
struct Scenery {
  game::Relevance relevance;
  /// The board on which play starts.
  game::Board start;
};

struct GameAnswer : search::Answer<game::Solution> {
  Scenery scenery;
};

struct GameCheck {
  game::Check check;
  Scenery scenery;
};

/// Its `words` are "7 moves to win", why there is no win, or those for the best win at a limit.
Result result_of(const game::Game& game, const game::Solution& solution);

void write_game_text(std::ostream& out, const input::GameLevel& level, const GameAnswer& answer,
                     const Screen& screen);
/// One line of a table of levels. There is no answer for a level that is refused.
void write_game_row(std::ostream& out, std::string_view name, const GameAnswer* answer,
                    const Screen& screen);
void write_game_fields(JsonWriter& json, const input::GameLevel& level, const GameAnswer& answer);
std::string answer_svg(const input::GameLevel& level, const GameAnswer& answer, Language language);

Message describe(const game::Game& game, const game::Check& check, const game::Finding& finding);
void write_check(const CheckWriter& writer, std::string_view title, const input::GameLevel& level,
                 const GameCheck& checked);
/// From "line" on.
void write_check_fields(JsonWriter& json, const input::GameLevel& level, const GameCheck& checked,
                        const Message& par_fault = {});
/// The shortest win, and the way into the soft-lock if the check has one.
std::string check_svg(const input::GameLevel& level, const GameCheck& checked, Language language);

}  // namespace fewest::report
