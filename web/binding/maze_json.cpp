#include "maze_json.hpp"

#include <string>

namespace fewest::web {

using State = maze::Rules::State;

State stage_of(State state) {
  state.walkers = {};
  return state;
}

MazeJson::MazeJson(const maze::Rules& rules, report::JsonWriter& json)
    : rules_(rules),
      json_(json),
      glyphs_(rules.level()),
      spent_items_(maze::spent_items(rules.level())) {}

std::uint32_t MazeJson::index_of(maze::Cell cell) const {
  const maze::Grid& grid = rules_.level().grid;
  return grid.row_of(cell) * grid.columns() + grid.column_of(cell);
}

void MazeJson::write_stage(const State& state) {
  std::string hand;
  std::string kept;
  for (std::size_t index = 0; index < rules_.level().keys.size(); ++index) {
    const auto key = static_cast<maze::KeyId>(index);
    hand.append(rules_.in_hand(state, key), glyphs_.letter_for(key));
    if (state.keys & maze::only(key)) kept += glyphs_.letter_for(key);
  }
  json_.begin_object().field("hand", hand).field("kept", kept).key("used").begin_array();
  for (const maze::Cell item : spent_items_) {
    if (rules_.is_used(state, item)) json_.value(index_of(item));
  }
  json_.end_array().end_object();
}

void MazeJson::write_playback(const maze::Route& route) {
  json_.begin_object().key("starts").begin_array();
  for (const maze::Cell start : rules_.level().starts) json_.value(index_of(start));
  json_.end_array().key("steps").begin_array();

  State state = rules_.start();
  std::vector<State> stages{stage_of(state)};
  for (const maze::Move move : route) {
    const auto next = rules_.after(state, move);
    if (!next || rules_.is_goal(state)) continue;
    if (stage_of(*next) != stages.back()) stages.push_back(stage_of(*next));
    json_.begin_object().field("walker", move.walker);
    json_.field("move", std::string(1, maze::letter_of(move.direction)));
    json_.field("from", index_of(state.walkers[move.walker]));
    json_.field("to", index_of(next->walkers[move.walker]));
    json_.field("stage", stages.size() - 1).end_object();
    state = *next;
  }

  json_.end_array().key("stages").begin_array();
  for (const State& stage : stages) write_stage(stage);
  json_.end_array().field("wins", rules_.is_goal(state)).end_object();
}

}  // namespace fewest::web
