#include "game/step.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>

#include "messages/games.hpp"

namespace fewest::game {
namespace {

/// The official engine gives up on a group after so many rounds. After so many repeats of loops, it
/// skips the rest of the phase.
constexpr unsigned max_rounds = 200;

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

template <bool packs>
inline void Stepper::toggle(Fact fact, CellId cell, std::uint64_t change) {
  const Program::FactUse& use = program_->facts[fact];
  for (const PlaneId plane : use.planes) {
    words_[plane] += change;
    words_[plane + 1 + cell / 64] ^= std::uint64_t{1} << cell % 64;
  }
  if (packs && !use.codes.empty()) {
    const Program::Code code = use.codes[cell];
    state_[code.first_bit / 64] ^= std::uint64_t{code.number} << code.first_bit % 64;
  }
}

template <bool packs>
inline void Stepper::put(std::uint32_t slots, CellId cell, Fact fact) {
  toggle<packs>(std::exchange(slots_[slots + cell], fact), cell, ~std::uint64_t{0});
  toggle<packs>(fact, cell, 1);
}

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

// Rules.

inline bool Stepper::holds(Program::Test test, CellId start) const {
  return has_bit(words_, test.bit + start) != test.wants_clear;
}

inline bool Stepper::matches_at(const Pattern& pattern, CellId start) const {
  return std::ranges::all_of(pattern.tests, [&](Program::Test test) { return holds(test, start); });
}

bool Stepper::rewrite_at(const Rewrite& rewrite, const Pattern& pattern, CellId start) {
  bool has_changed = false;
  const auto write = [&](const Program::Write& one) {
    const CellId cell = start + one.offset;
    if (slots_[one.slots + cell] == one.fact || !holds(one.when, start)) return;
    put<true>(one.slots, cell, one.fact);
    has_changed = true;
  };
  for (const Program::Write& one : pattern.writes) write(one);
  for (const std::vector<Program::Write>& options : pattern.draws)
    write(options[draw(options.size())]);
  // As in the official engine, a cell is marked only while one of the layers is not, and the
  // numbers of two groups then mix.
  for (const Program::RigidCell& cell : pattern.rigid_cells) {
    const auto slot_of = [&](LayerId layer) {
      return program_->layers[layer].movement_slots + start + cell.offset;
    };
    if (std::ranges::all_of(cell.layers,
                            [&](LayerId layer) { return rigid_marks_[slot_of(layer)] != 0; }))
      continue;
    for (const LayerId layer : cell.layers) {
      if (rigid_marks_[slot_of(layer)] == 0) marked_slots_.push_back(slot_of(layer));
      rigid_marks_[slot_of(layer)] |= rewrite.rigid_number;
    }
    has_changed = true;
  }
  return has_changed;
}

inline void Stepper::put_in_scan_order(const Rewrite& rewrite, CellId* begin, CellId* end) const {
  if (!rewrite.scans_rows || end - begin < 2) return;
  const Shape shape = program_->task.start.shape;
  for (CellId* cell = begin; cell != end; ++cell)
    *cell = *cell % shape.height * shape.width + *cell / shape.height;
  std::sort(begin, end);
  for (CellId* cell = begin; cell != end; ++cell)
    *cell = *cell % shape.width * shape.height + *cell / shape.width;
}

/// A rule finds all its matches first. It then applies each that still matches when its turn comes.
inline bool Stepper::apply_simple(const Rewrite& rewrite) {
  const Pattern& pattern = rewrite.patterns.front();
  std::vector<CellId>& cells = found_cells_.front();
  cells.clear();
  for (std::size_t index = 0; index < pattern.starts.size(); ++index) {
    for (const CellId bit : SetBits{match_word(pattern, index)}) {
      cells.push_back(static_cast<CellId>(64 * (pattern.first_word + index) + bit));
    }
  }
  work_ += pattern.starts.size() + cells.size();
  if (cells.empty()) return false;
  put_in_scan_order(rewrite, cells.data(), cells.data() + cells.size());
  bool has_changed = false;
  for (const CellId cell : cells) {
    if (!has_changed || matches_at(pattern, cell))
      has_changed |= rewrite_at(rewrite, pattern, cell);
  }
  return finish(rewrite, has_changed);
}

/// False if some pattern is nowhere.
bool Stepper::find_matches(const Rewrite& rewrite) {
  for (std::size_t at = 0; at < rewrite.patterns.size(); ++at) {
    const Pattern& pattern = rewrite.patterns[at];
    std::uint64_t any = 0;
    for (std::size_t index = 0; index < pattern.starts.size(); ++index)
      any |= found_[at][index] = match_word(pattern, index);
    work_ += pattern.starts.size();
    if (any == 0) return false;
  }
  for (std::size_t at = 0; at < rewrite.patterns.size(); ++at) {
    const Pattern& pattern = rewrite.patterns[at];
    if (!pattern.begins_row) continue;
    std::vector<CellId>& cells = found_cells_[at];
    cells.clear();
    for_each_cell({found_[at].data(), pattern.starts.size()},
                  [&](CellId cell) { cells.push_back(64 * pattern.first_word + cell); });
    put_in_scan_order(rewrite, cells.data(), cells.data() + cells.size());
  }
  return true;
}

/// Places the rows before pattern `end` in every way, the first row changing fastest.
void Stepper::for_each_match_before(const Rewrite& rewrite, std::size_t end, const auto& visit) {
  if (end == 0) return visit();
  std::size_t first = end - 1;
  while (!rewrite.patterns[first].begins_row) --first;
  for (const CellId cell : found_cells_[first]) {
    places_[first] = cell;
    for_each_match(rewrite, first, first, visit);
  }
}

/// Goes on from pattern `index`, just placed, of the row that begins with pattern `first`.
void Stepper::for_each_match(const Rewrite& rewrite, std::size_t first, std::size_t index,
                             const auto& visit) {
  add_work(1);
  const Pattern& placed = rewrite.patterns[index];
  if (!matches_at(placed, places_[index])) return;
  if (index + 1 == rewrite.patterns.size() || rewrite.patterns[index + 1].begins_row) {
    return for_each_match_before(rewrite, first, visit);
  }
  const Pattern& next = rewrite.patterns[index + 1];
  const Shape shape = program_->task.start.shape;
  const std::uint32_t room = shape.room(places_[index], rewrite.direction);
  const std::int32_t stride = shape.stride(rewrite.direction);
  work_ += room;
  for (std::uint32_t steps = placed.length; steps <= room; ++steps) {
    const CellId cell = places_[index] + steps * stride;
    const Bit bit = cell - 64 * next.first_word;
    if (bit >= 64 * next.starts.size() || !has_bit(found_[index + 1], bit)) continue;
    places_[index + 1] = cell;
    for_each_match(rewrite, first, index + 1, visit);
  }
}

bool Stepper::apply_compound(const Rewrite& rewrite) {
  if (!find_matches(rewrite)) return false;
  const std::vector<Pattern>& patterns = rewrite.patterns;
  bool has_matched = false;
  bool has_changed = false;
  for_each_match_before(rewrite, patterns.size(), [&] {
    for (std::size_t at = 0; has_changed && at < patterns.size(); ++at) {
      if (!matches_at(patterns[at], places_[at])) return;
    }
    has_matched = true;
    for (std::size_t at = 0; at < patterns.size(); ++at)
      has_changed |= rewrite_at(rewrite, patterns[at], places_[at]);
  });
  return has_matched && finish(rewrite, has_changed);
}

inline bool Stepper::apply(const Program::Entry& entry) {
  if (words_[entry.guards[0]] == 0 || words_[entry.guards[1]] == 0) return false;
  const Rewrite& rewrite = program_->rewrites[entry.rewrite];
  if ((banned_groups_ >> rewrite.rigid_number & 1U) != 0) return false;
  return rewrite.patterns.size() == 1 ? apply_simple(rewrite) : apply_compound(rewrite);
}

/// After a rule has matched. A `restart` wipes out other rules' commands, all but a `cancel`.
inline bool Stepper::finish(const Rewrite& rewrite, bool has_changed) {
  if (!has_changed && rewrite.commands == 0) return false;
  if (!is_trying_) fired_in_[rewrite.source] = moves_;
  if (!is_trying_ || last_line_ == 0) last_line_ = rewrite.line;
  if ((commands_ & (command::cancel | command::restart)) != 0) {
    commands_ |= rewrite.commands & command::cancel;
  } else {
    commands_ = rewrite.commands | ((rewrite.commands & command::restart) != 0 ? 0 : commands_);
  }
  return has_changed;
}

bool Stepper::run_random_group(const Program::Entry* begin, const Program::Entry* end) {
  const Rewrite* drawn = nullptr;
  std::size_t matches = 0;
  for (const Program::Entry* entry = begin; entry != end; ++entry) {
    const Rewrite& rewrite = program_->rewrites[entry->rewrite];
    if ((banned_groups_ >> rewrite.rigid_number & 1U) != 0 || !find_matches(rewrite)) continue;
    for_each_match_before(rewrite, rewrite.patterns.size(), [&] {
      if (draw(++matches) != 0) return;
      drawn = &rewrite;
      drawn_places_ = places_;
    });
  }
  if (drawn == nullptr) return false;
  bool has_changed = false;
  for (std::size_t at = 0; at < drawn->patterns.size(); ++at)
    has_changed |= rewrite_at(*drawn, drawn->patterns[at], drawn_places_[at]);
  return finish(*drawn, has_changed);
}

bool Stepper::run_block(const Program::Schedule& schedule, Program::Stretch block) {
  const Program::Entry* const entries = schedule.entries.data();
  bool has_changed = false;
  add_work(block.end - block.begin + 1);
  for (std::uint32_t at = block.begin; at < block.end;) {
    const Program::Entry& entry = entries[at];
    if (entry.is_random) {
      has_changed |= run_random_group(&entry, entries + entry.group_end);
      at = entry.group_end;
      continue;
    }
    if (!apply(entry)) {
      ++at;
      continue;
    }
    // The group is done once every rule in a row has failed.
    has_changed = true;
    for (std::uint32_t last_applied = at, round = 1;;) {
      if (++at == entry.group_end) {
        if (++round > max_rounds) break;
        at = entry.group_begin;
        add_work(entry.group_end - at);
      }
      if (apply(entries[at])) {
        last_applied = at;
      } else if (at == last_applied) {
        break;
      }
    }
    at = entry.group_end;
  }
  return has_changed;
}

/// As in the official engine, a change before a loop earns it a repeat too.
void Stepper::run(const Program::Schedule& schedule) {
  bool has_changed = false;
  unsigned repeats = 0;
  for (const Program::Stretch block : schedule.blocks) {
    has_changed |= run_block(schedule, block);
    while (block.is_loop && has_changed) {
      // Each other loop may have earned one repeat by a change of decoration.
      if (program_->task.is_reduced && schedule.loops > 1 && repeats + schedule.loops > max_rounds)
        give_up();
      if (++repeats > max_rounds) return;
      has_changed = run_block(schedule, block);
    }
  }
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
    if ((commands_ & command::restart) != 0) {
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
      has_stalled_ = turns == 1;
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
    may_win = has_changed() || (commands_ & (command::win | command::restart)) != 0;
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

inline void Stepper::add_work(std::uint64_t units) {
  work_ += units;
  if (work_ >= next_heartbeat_) beat();
}

void Stepper::beat() {
  next_heartbeat_ = work_ + work_between_heartbeats;
  if (heartbeat_) heartbeat_();
  if (work_ - work_before_move_ > max_work_) throw GameError(last_line_, msg::game_move_too_long());
}

/// The same draws come in every run.
std::size_t Stepper::draw(std::size_t count) {
  chance_ += hash_factor;
  return static_cast<std::size_t>(((chance_ ^ chance_ >> 29) * hash_factor >> 32) % count);
}

}  // namespace fewest::game
