// What the commands say of a game's level: for a person, as JSON and as a picture.
#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/check.hpp"
#include "input/game_level.hpp"
#include "report/json_writer.hpp"
#include "report/screen.hpp"

namespace fewest::report {

// Each write_*_fields() adds to an object that is open.

struct GameAnswer {
  game::Solution solution;
  /// If it was asked for, and the level is solved or unsolvable.
  std::optional<game::RouteCount> count;

  /// What the whole question came to: a limit on the count alone stops it too.
  Outcome outcome() const {
    return count && count->stop != Stop::none ? Outcome::stopped : solution.outcome;
  }
};

void write_game_text(std::ostream& out, const input::GameLevel& level, const GameAnswer& answer,
                     const Screen& screen);
/// One line of a table of levels. There is no answer for a level that is refused.
void write_game_row(std::ostream& out, std::string_view name, const GameAnswer* answer,
                    const Screen& screen);
void write_game_fields(JsonWriter& json, const input::GameLevel& level, const GameAnswer& answer);

void write_check(std::ostream& out, std::string_view title, const input::GameLevel& level,
                 const game::Check& check, const Screen& screen);
void write_check_fields(JsonWriter& json, const input::GameLevel& level, const game::Check& check,
                        const Message& par_fault = {});
/// The shortest win, and the way into the soft-lock if the check has one.
std::string check_svg(const input::GameLevel& level, const game::Check& check, Language language);
Message describe(const game::Game& game, const game::Check& check, const game::Finding& finding);

/// The game as it was read, and what is decoration in all of these levels.
void write_inspection(std::ostream& out, const std::vector<input::GameLevel>& levels,
                      const Screen& screen);

}  // namespace fewest::report
