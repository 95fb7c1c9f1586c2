#include "report/replay_report.hpp"

#include <algorithm>
#include <ostream>

#include "messages/replay.hpp"
#include "messages/routes.hpp"
#include "report/game_board.hpp"
#include "report/level_words.hpp"
#include "report/route_report.hpp"

namespace fewest::report {
namespace {

Message how_it_ends(bool wins, std::size_t played, std::size_t given) {
  if (!wins) return msg::replay_does_not_win(msg::n_moves(played));
  return played == given ? msg::replay_wins(msg::n_moves(played))
                         : msg::replay_wins_early(msg::n_moves(played), given - played);
}

bool is_barred(const MazeReplay& replay) {
  return !replay.wins && replay.play.length < replay.given.size();
}

/// The step has refused the move. This only finds the words for it, from the nearest cause on.
Message obstacle_to(const maze::Rules& rules, const maze::Rules::State& state, maze::Move move) {
  const maze::Level& level = rules.level();
  const maze::Grid& grid = level.grid;
  const maze::Cell from = rules.walker(state, move.walker);
  const maze::Cell cell = grid.next_to(from, move.direction);
  const maze::Tile tile = grid[cell];
  if (grid.row_of(cell) >= grid.rows() || grid.column_of(cell) >= grid.columns())
    return msg::barred_by_edge();
  if (tile == maze::Tile::wall || is_button(tile)) return msg::barred_by(tile_name(level, cell));
  if (!step(level, from, move.direction)) return msg::barred_by_arrow();
  if (rules.is_hole(state, cell)) return msg::barred_by(msg::the_thing(noun_of(maze::Tile::hole)));
  if (is_door_or_gate(tile) &&
      rules.items().access(state, rules.items().at(cell)) == maze::Access::shut)
    return msg::barred_by_door(thing_name(level, cell));
  const std::vector<maze::Cell> crates = rules.crates(state);
  if (std::binary_search(crates.begin(), crates.end(), cell)) return msg::barred_by_crate();
  return msg::barred_further_on();
}

Message describe_barred(const maze::Level& level, const MazeReplay& replay) {
  const maze::Rules rules(level);
  const maze::Move move = replay.given[replay.play.length];
  return msg::replay_is_barred(replay.play.length + 1, direction_name(move.direction),
                               place_name(level, rules.walker(replay.play.end, move.walker)),
                               obstacle_to(rules, replay.play.end, move));
}

}  // namespace

Message describe_end(const maze::Level& level, const MazeReplay& replay) {
  return is_barred(replay) ? describe_barred(level, replay)
                           : how_it_ends(replay.wins, replay.play.length, replay.given.size());
}

Message describe_end(const GameReplay& replay) {
  return replay.play.end == game::MoveEnd::endless
             ? msg::replay_never_settles(msg::n_moves(replay.play.played))
             : how_it_ends(replay.wins, replay.play.played, replay.given.size());
}

void write_replay_text(std::ostream& out, const maze::Level& level, const MazeReplay& replay,
                       const Screen& screen) {
  out << screen.paint(replay.wins ? Ink::good : Ink::bad, describe_end(level, replay)) << '\n';
  write_legs(out, level, replay.play, screen);
  draw_route(out, level, replay.play, screen);
}

void write_replay_text(std::ostream& out, const input::GameLevel& level, const GameReplay& replay,
                       const game::Relevance& relevance, const Screen& screen) {
  out << screen.paint(replay.wins ? Ink::good : Ink::bad, describe_end(replay)) << '\n';
  draw_frames(out, *level.game, relevance, frames_of(replay.given, replay.play, relevance), screen);
}

void write_replay_fields(JsonWriter& json, const maze::Level& level, const MazeReplay& replay) {
  json.field("won", replay.wins).field("played", replay.play.length);
  if (is_barred(replay)) json.field("barred", replay.play.length + 1);
  json.field("message", describe_end(level, replay).english());
  write_route_fields(json, level, replay.play);
}

void write_replay_fields(JsonWriter& json, const input::GameLevel& level,
                         const GameReplay& replay) {
  json.field("won", replay.wins).field("played", replay.play.played);
  json.field("message", describe_end(replay).english()).key("board").begin_array();
  const game::Board& board = replay.play.board;
  for (std::size_t row = 0; row < board.height; ++row) {
    json.begin_array();
    for (std::size_t column = 0; column < board.width; ++column) {
      std::vector<std::string_view> names;
      for (const game::ObjectId object : board.cells[row * board.width + column])
        names.emplace_back(level.game->objects[object].name);
      std::sort(names.begin(), names.end());
      json.array(names);
    }
    json.end_array();
  }
  json.end_array();
}

}  // namespace fewest::report
