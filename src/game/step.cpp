#include "game/step.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>

#include "messages/games.hpp"

namespace fewest::game {
namespace {

constexpr std::uint64_t work_between_heartbeats = std::uint64_t{1} << 17;

}  // namespace

Stepper::Stepper(std::shared_ptr<const Program> program, Heartbeat heartbeat,
                 std::uint64_t max_work)
    : program_(std::move(program)),
      heartbeat_(std::move(heartbeat)),
      max_work_(max_work),
      plane_words_(program_->task.start.shape.words()),
      board_words_(program_->packing.words),
      slots_(program_->slot_count),
      words_(program_->word_count),
      state_(2 * board_words_),
      before_(board_words_),
      players_(plane_words_),
      landmark_(state_.size()) {
  const Grid& start = program_->task.start;
  const CellId cells = start.shape.cells();
  words_[program_->everywhere] = cells;
  BitRange{0, cells}.set_in(Words(words_).subspan(program_->everywhere + 1));
  for (std::size_t id = 0; id < start.layers.size(); ++id) {
    const Program::Layer& layer = program_->layers[id];
    std::fill_n(&slots_[layer.object_slots], cells, layer.vacant);
    std::fill_n(&slots_[layer.movement_slots], cells, layer.at_rest);
    for (CellId cell = 0; cell < cells; ++cell)
      put<true>(layer.object_slots, cell, layer.vacant + start.layers[id][cell]);
  }
  std::copy_n(state_.data(), board_words_, &state_[board_words_]);

  std::size_t patterns = 1;
  for (const Rewrite& rewrite : program_->rewrites) {
    patterns = std::max(patterns, rewrite.patterns.size());
    fired_in_.resize(std::max<std::size_t>(fired_in_.size(), rewrite.source + 1), ~moves_);
    if (rewrite.rigid_number != 0) rigid_marks_.resize(slots_.size());
  }
  marked_slots_.reserve(rigid_marks_.size() / 2);
  found_.assign(patterns, Plane(plane_words_));
  found_cells_.resize(patterns);
  for (std::vector<CellId>& list : found_cells_) list.reserve(cells);
  places_.resize(patterns);
  drawn_places_.resize(patterns);
}

// Slots, planes and the packed state.

void Stepper::load_board(const std::uint64_t* packed) {
  const Program& program = *program_;
  for (std::size_t word = 0; word < board_words_; ++word) {
    const std::uint64_t now = std::exchange(state_[word], packed[word]);
    for (std::uint64_t differing = (now ^ packed[word]) & ~std::uint64_t{word == 0};
         differing != 0;) {
      const Field& field =
          program.packing.fields[program.field_at[64 * word + std::countr_zero(differing)]];
      const unsigned shift = field.first_bit % 64;
      const std::uint64_t mask = (std::uint64_t{1} << field.bits) - 1;
      differing &= ~(mask << shift);
      const Placement gone =
          program.packing.placements[field.first_placement + (now >> shift & mask)];
      const Placement come =
          program.packing.placements[field.first_placement + (packed[word] >> shift & mask)];
      // Another field may have filled the slot already.
      const Program::Layer& from = program.layers[gone.layer];
      if (gone.object != 0 && slots_[from.object_slots + gone.cell] == from.vacant + gone.object) {
        put<false>(from.object_slots, gone.cell, from.vacant);
      }
      const Program::Layer& to = program.layers[come.layer];
      if (come.object != 0) put<false>(to.object_slots, come.cell, to.vacant + come.object);
    }
  }
}

void Stepper::load(ConstWords state) {
  assert(state.size() >= program_->state_words);
  load_board(state.data());
  for (std::size_t word = board_words_; word < program_->state_words; ++word)
    state_[word] = state[word];
}

Grid Stepper::grid() const {
  Grid grid{program_->task.start.shape, {}};
  for (const Program::Layer& layer : program_->layers) {
    std::vector<Value>& objects = grid.layers.emplace_back(grid.shape.cells());
    for (CellId cell = 0; cell < objects.size(); ++cell)
      objects[cell] = slots_[layer.object_slots + cell] - layer.vacant;
  }
  return grid;
}

Board Stepper::board() const {
  const auto [shape, layers] = grid();
  Board board{shape.width, shape.height, std::vector<std::vector<ObjectId>>(shape.cells())};
  for (std::size_t layer = 0; layer < layers.size(); ++layer) {
    for (CellId cell = 0; cell < shape.cells(); ++cell) {
      if (layers[layer][cell] == 0) continue;
      board.cells[cell % shape.height * shape.width + cell / shape.height].push_back(
          program_->task.layers[layer][layers[layer][cell] - 1]);
    }
  }
  return board;
}

// Turns.

void Stepper::move_players(Value movement) {
  const Program& program = *program_;
  for (std::size_t word = 0; word < plane_words_; ++word) {
    players_[word] = select(program.player, word);
    if (players_[word] == 0) continue;
    for (std::size_t part = 0; part < program.player.planes.size(); ++part) {
      const Program::Layer& layer = program.layers[program.task.rules.player.parts[part].layer];
      for (const CellId bit :
           SetBits{players_[word] & words_[program.player.planes[part] + 1 + word]}) {
        put<false>(layer.movement_slots, static_cast<CellId>(64 * word + bit),
                   layer.at_rest + movement);
      }
    }
  }
}

/// Sweeps the cells until nothing more can move. What is blocked keeps its movement.
void Stepper::resolve(const Program::Layer& layer) {
  const Program& program = *program_;
  for (bool has_moved = true; has_moved && words_[layer.moving] != 0;) {
    has_moved = false;
    add_work(plane_words_ + words_[layer.moving]);
    for_each_cell({&words_[layer.moving + 1], plane_words_}, [&](CellId cell) {
      const std::size_t input = slots_[layer.movement_slots + cell] - layer.at_rest - 1;
      if (static_cast<Input>(input) != Input::action) {
        const CellId target = cell + program.task.start.shape.stride(static_cast<Direction>(input));
        if (!has_bit(program.inner_cells[input], cell) ||
            slots_[layer.object_slots + target] != layer.vacant)
          return;
        put<true>(layer.object_slots, target, slots_[layer.object_slots + cell]);
        put<true>(layer.object_slots, cell, layer.vacant);
        has_moved = true;
      }
      put<false>(layer.movement_slots, cell, layer.at_rest);
    });
  }
}

/// False if a rigid group was blocked, and is now banned.
bool Stepper::resolve_all() {
  const Program& program = *program_;
  for (const LayerId layer : program.moving_layers) resolve(program.layers[layer]);

  const std::uint32_t banned_before = banned_groups_;
  for (const LayerId id : program.moving_layers) {
    const Program::Layer& layer = program.layers[id];
    if (words_[layer.moving] == 0) continue;
    for_each_cell({&words_[layer.moving + 1], plane_words_}, [&](CellId cell) {
      put<false>(layer.movement_slots, cell, layer.at_rest);
      if (marked_slots_.empty() || rigid_marks_[layer.movement_slots + cell] == 0) return;
      banned_groups_ |= std::uint32_t{1} << rigid_marks_[layer.movement_slots + cell];
      // Only the first blocked layer of a cell counts.
      for (const Program::Layer& other : program.layers)
        rigid_marks_[other.movement_slots + cell] = 0;
    });
  }
  for (const std::uint32_t slot : marked_slots_) rigid_marks_[slot] = 0;
  marked_slots_.clear();
  return banned_groups_ == banned_before;
}

/// Whether there were players, and each one's cell still has one.
bool Stepper::has_player_stayed() const {
  for (std::size_t word = 0; word < plane_words_; ++word) {
    std::uint64_t left = players_[word];
    for (const PlaneId plane : program_->player.planes) left &= ~words_[plane + 1 + word];
    if (left != 0) return false;
  }
  return !is_empty(players_);
}

/// Leaves the turn's commands in `commands_`. Of them it carries out only `cancel`.
void Stepper::play_turn(Value movement) {
  const Program& program = *program_;
  for (std::size_t word = 0; word < board_words_; ++word) before_[word] = state_[word];
  banned_groups_ = 0;
  for (;; load_board(before_.data())) {
    commands_ = 0;
    if (movement != 0) move_players(movement);
    run(program.early[movement]);
    if (resolve_all()) break;
  }
  run(program.late);
  if (program.task.prelude.requires_player_movement && movement != 0 && has_player_stayed())
    commands_ = command::cancel;
  if ((commands_ & command::cancel) != 0) {
    commands_ = command::cancel;
    load_board(before_.data());
  }
}

inline bool Stepper::has_changed() const {
  for (std::size_t word = 0; word < board_words_; ++word) {
    if (before_[word] != state_[word]) return true;
  }
  return false;
}

bool Stepper::meets_conditions() const {
  using enum WinCondition::Quantifier;
  for (const Program::Condition& condition : program_->conditions) {
    const std::uint64_t flip = condition.quantifier == all ? ~std::uint64_t{0} : 0;
    std::uint64_t found = 0;
    for (std::size_t word = 0; word < plane_words_ && found == 0; ++word) {
      found = select(condition.subject, word) & (select(condition.on, word) ^ flip);
    }
    if ((found != 0) != (condition.quantifier == some)) return false;
  }
  return !program_->conditions.empty();
}

/// Carries out the commands of the turn just played, and plays the turns that they ask for.
MoveEnd Stepper::settle(bool may_win) {
  std::uint64_t chance_at_landmark = 0;
  for (std::uint64_t turns = 1; commands_ != command::cancel; ++turns) {
    const bool restarts = (commands_ & command::restart) != 0;
    if (restarts) {
      load_board(&state_[board_words_]);
      commands_ = 0;
      if (program_->task.prelude.runs_rules_on_level_start) play_turn(0);
      commands_ &= command::again | command::checkpoint;
    }
    if (may_win && ((commands_ & command::win) != 0 || meets_conditions())) return win();
    if ((commands_ & command::checkpoint) != 0)
      std::copy_n(state_.data(), board_words_, &state_[board_words_]);
    if ((commands_ & command::again) == 0) break;
    if (!has_changed()) {
      // After any other turn, the next would do the same.
      has_stalled_ = turns == 1 || restarts;
      break;
    }

    // Brent's search for a cycle.
    if (turns > 8 && state_ == landmark_ && chance_ == chance_at_landmark) return MoveEnd::endless;
    if (turns >= 8 && std::has_single_bit(turns)) {
      landmark_ = state_;
      chance_at_landmark = chance_;
    }
    play_turn(0);
    // The official engine tries the turn out, and does not play one that does nothing.
    const bool is_played = has_changed() || (commands_ & (command::win | command::restart)) != 0;
    // At the level's start, decoration alone may get it played, and so the conditions looked at.
    if (!is_played && !may_win && program_->task.is_reduced && meets_conditions()) give_up();
    may_win = is_played;
  }
  return MoveEnd::settled;
}

MoveEnd Stepper::win() {
  state_[0] |= 1U;
  return MoveEnd::won;
}

/// Gives up unless a turn that the game may play here, and the task does not, would do nothing.
MoveEnd Stepper::check_hidden_turn(MoveEnd end) {
  const HiddenTurns hidden = program_->task.hidden_turns;
  if (end != MoveEnd::settled ||
      hidden < (has_stalled_ ? HiddenTurns::after_again : HiddenTurns::any_time))
    return end;
  last_line_ = 0;
  is_trying_ = true;
  play_turn(0);
  is_trying_ = false;
  const bool saves = (commands_ & command::checkpoint) != 0 &&
                     program_->state_words > board_words_ &&
                     !std::equal(before_.begin(), before_.end(), &state_[board_words_]);
  if (has_changed() || saves || (commands_ & (command::win | command::restart)) != 0 ||
      (commands_ != command::cancel && meets_conditions())) {
    give_up();
  }
  return end;
}

void Stepper::give_up() const {
  const Task& task = program_->task;
  if (task.prelude.real_time)
    throw GameError(last_line_ != 0 ? last_line_ : *task.prelude.real_time,
                    msg::game_real_time_bears());
  if (task.dropped_chance) throw GameError(*task.dropped_chance, msg::game_chance_bears());
  throw DecorationBears();
}

MoveEnd Stepper::start() {
  begin_move();
  if (!program_->task.prelude.runs_rules_on_level_start) return check_hidden_turn(MoveEnd::settled);
  play_turn(0);
  return check_hidden_turn(settle(false));
}

MoveEnd Stepper::play(Input input) {
  assert(!is_won(state_));
  begin_move();
  play_turn(movement_of(input));
  return check_hidden_turn(settle(true));
}

inline void Stepper::begin_move() {
  ++moves_;
  has_stalled_ = false;
  work_before_move_ = work_;
}

void Stepper::beat() {
  next_heartbeat_ = work_ + work_between_heartbeats;
  if (heartbeat_) heartbeat_();
  if (work_ - work_before_move_ > max_work_) throw GameError(last_line_, msg::game_move_too_long());
}

}  // namespace fewest::game
