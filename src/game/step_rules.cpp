// The half of the step that runs a phase of rules: matches, groups and loops.
#include <algorithm>

#include "game/step.hpp"

namespace fewest::game {
namespace {

/// The official engine gives up on a group after so many rounds. After so many repeats of loops, it
/// skips the rest of the phase.
constexpr unsigned max_rounds = 200;

}  // namespace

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

/// The same draws come in every run.
std::size_t Stepper::draw(std::size_t count) {
  chance_ += hash_factor;
  return static_cast<std::size_t>(((chance_ ^ chance_ >> 29) * hash_factor >> 32) % count);
}

}  // namespace fewest::game
