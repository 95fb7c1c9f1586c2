// Whether a recorded solution wins, for a person and as the fields of an open JSON object.
#pragma once

#include <iosfwd>

#include "game/relevance.hpp"
#include "game/replay.hpp"
#include "input/game_level.hpp"
#include "maze/model/replay.hpp"
#include "report/json_writer.hpp"
#include "report/screen.hpp"

namespace fewest::report {

struct MazeReplay {
  maze::Route given;
  maze::Replay play;
  bool wins = false;
};

struct GameReplay {
  game::Route given;
  game::Play play;
  bool wins = false;
};

/// That the moves win, or which is barred and why, or that they fall short.
Message describe_end(const maze::Level& level, const MazeReplay& replay);
Message describe_end(const GameReplay& replay);

void write_replay_text(std::ostream& out, const maze::Level& level, const MazeReplay& replay,
                       const Screen& screen);
void write_replay_text(std::ostream& out, const input::GameLevel& level, const GameReplay& replay,
                       const game::Relevance& relevance, const Screen& screen);

void write_replay_fields(JsonWriter& json, const maze::Level& level, const MazeReplay& replay);
void write_replay_fields(JsonWriter& json, const input::GameLevel& level, const GameReplay& replay);

}  // namespace fewest::report
