#include "game/walks.hpp"

#include <algorithm>
#include <set>

namespace fewest::game {
namespace {

constexpr std::uint8_t all_inputs = 0x1F;
/// Past so many probes, a flood would cost more than the steps that it saves.
constexpr std::size_t max_probed_rules = 4096;

bool has_object(const Selection& selection, LayerId layer, Value object) {
  return std::ranges::any_of(selection.parts, [&](const Selection::Part& part) {
    return part.layer == layer && part.objects.contains(object);
  });
}

}  // namespace

std::optional<Walks> Walks::of(const Program& program) {
  const Task& task = program.task;
  if (task.hidden_turns == HiddenTurns::any_time) return std::nullopt;
  std::vector<Tokens> players;
  for (const Selection::Part& part : task.rules.player.parts) {
    Tokens tokens = tokens_of(task, program.families, part);
    if (!tokens.objects.is_empty()) players.push_back(std::move(tokens));
  }
  if (players.size() != 1 || task.rules.player.needs_all ||
      players.front().objects.listed.size() * program.rewrites.size() > max_probed_rules)
    return std::nullopt;
  for (const auto& [family, field] : program.packing.unique_fields) {
    if (program.families[family].layer == players.front().layer &&
        program.families[family].objects.listed == players.front().objects.listed) {
      return Walks(program, program.packing.fields[field], program.families[family]);
    }
  }
  return std::nullopt;
}

Walks::Walks(const Program& program, const Field& field, const Family& family)
    : program_(&program),
      field_(field),
      layer_(family.layer),
      stop_numbers_(program.task.start.shape.cells()),
      in_rule_(program.task.start.shape.words()),
      in_pattern_(in_rule_) {
  loud_.fill(in_rule_);
  const Rules& rules = program.task.rules;
  for (const Value object : family.objects.listed) {
    if (!has_object(rules.player, layer_, object)) continue;
    for (const Input input : program.inputs) {
      const Value movement = movement_of(input);
      triggers_[object][static_cast<std::size_t>(input)] =
          triggers_of(program.early[movement], {object, movement});
    }
    triggers_[object][late] = triggers_of(program.late, {object, 0});
    for (const Goal& goal : rules.goals) {
      player_counts_ = player_counts_ || has_object(goal.subject, layer_, object) ||
                       has_object(goal.on, layer_, object);
    }
  }
}

std::vector<Walks::Trigger> Walks::triggers_of(const Program::Schedule& schedule,
                                               Content player) const {
  const Program::Layer& layer = program_->layers[layer_];
  const auto has_player = [&](PlaneId plane) {
    return std::ranges::count(program_->facts[layer.vacant + player.object].planes, plane) > 0 ||
           std::ranges::count(program_->facts[layer.at_rest + player.movement].planes, plane) > 0;
  };
  std::vector<Trigger> triggers;
  for (const Program::Entry& entry : schedule.entries) {
    Trigger& trigger = triggers.emplace_back(Trigger{&program_->rewrites[entry.rewrite], {}});
    for (const Program::Pattern& pattern : trigger.rewrite->patterns) {
      // The player completes a pattern in a cell that asks for something which it is, and for
      // nothing else.
      std::set<std::int32_t> wanted;
      std::set<std::int32_t> refused;
      for (std::size_t at = 0; at < pattern.tests.size(); ++at) {
        const Program::Subject subject = pattern.subjects[at];
        if (subject.layer != layer_) continue;
        if (has_player(subject.plane) == pattern.tests[at].wants_clear)
          refused.insert(subject.offset);
        if (!pattern.tests[at].wants_clear) wanted.insert(subject.offset);
      }
      std::vector<Probe>& probes = trigger.probes.emplace_back();
      for (const std::int32_t offset : wanted) {
        if (refused.contains(offset)) continue;
        Probe& probe = probes.emplace_back(Probe{{}, offset});
        probe.pattern.starts = pattern.starts;
        probe.pattern.first_word = pattern.first_word;
        for (std::size_t at = 0; at < pattern.tests.size(); ++at) {
          if (pattern.subjects[at].layer != layer_ || pattern.subjects[at].offset != offset)
            probe.pattern.tests.push_back(pattern.tests[at]);
        }
      }
    }
  }
  return triggers;
}

/// A rule may match where the player completes each of its patterns that does not match as it is.
void Walks::find_loud_cells(const std::vector<Trigger>& triggers, const Stepper& stepper,
                            Plane& loud) {
  const auto matches_alone = [&](const Program::Pattern& pattern) {
    for (std::size_t index = 0; index < pattern.starts.size(); ++index) {
      if (stepper.match_word(pattern, index) != 0) return true;
    }
    return false;
  };
  std::ranges::fill(loud, 0);
  for (const Trigger& trigger : triggers) {
    std::ranges::fill(in_rule_, ~std::uint64_t{0});
    for (std::size_t at = 0; at < trigger.probes.size() && !is_empty(in_rule_); ++at) {
      if (matches_alone(trigger.rewrite->patterns[at])) continue;
      std::ranges::fill(in_pattern_, 0);
      for (const auto& [pattern, offset] : trigger.probes[at]) {
        for (std::size_t index = 0; index < pattern.starts.size(); ++index) {
          for (const CellId bit : SetBits{stepper.match_word(pattern, index)}) {
            set_bit(in_pattern_,
                    static_cast<CellId>(64 * (pattern.first_word + index)) + bit + offset);
          }
        }
      }
      for (std::size_t word = 0; word < in_rule_.size(); ++word)
        in_rule_[word] &= in_pattern_[word];
    }
    unite(loud, in_rule_);
  }
}

void Walks::walk(const Stepper& stepper) {
  const Program& program = *program_;
  const Program::Layer& layer = program.layers[layer_];
  for (std::uint32_t index = 0; index < stops_.size(); ++index) {
    const CellId cell = stops_[index].cell;
    for (const Input input : program.inputs) {
      const auto number = static_cast<std::size_t>(input);
      CellId target = cell;
      if (input != Input::action && has_bit(program.inner_cells[number], cell)) {
        target += program.task.start.shape.stride(static_cast<Direction>(input));
        if (!stepper.is_vacant(layer, target)) target = cell;
      }
      if (has_bit(loud_[number], cell) || has_bit(loud_[late], target)) {
        stops_[index].loud_inputs |= 1U << number;
      } else if (stop_numbers_[target] == 0) {
        stops_.push_back({target, stops_[index].distance + 1, input, index, 0});
        stop_numbers_[target] = static_cast<std::uint32_t>(stops_.size());
      }
    }
  }
}

/// No stop after the first that wins is of any use.
void Walks::stop_at_win(Stepper& stepper) {
  for (std::size_t index = 0; index < stops_.size(); ++index) {
    stepper.load(state_at(index));
    if (!stepper.meets_conditions()) continue;
    const Stop win = stops_[index];
    // A level may be drawn won, and any move may then win it.
    stops_[win.previous].loud_inputs |=
        index == 0 ? all_inputs : 1U << static_cast<std::size_t>(win.input);
    for (; stops_.size() > std::max<std::size_t>(index, 1); stops_.pop_back())
      stop_numbers_[stops_.back().cell] = 0;
  }
}

const std::vector<Walks::Stop>& Walks::flood(const State& state, Stepper& stepper) {
  for (const Stop& stop : stops_) stop_numbers_[stop.cell] = 0;
  const Placement player = program_->packing.placements[field_.first_placement + field_in(state)];
  state_ = state;
  stops_.assign(1, Stop{player.cell, 0, Input::up, 0, 0});
  const auto triggers = triggers_.find(player.object);
  player_ = triggers == triggers_.end() ? 0 : player.object;
  if (player_ == 0) {
    stops_.front().loud_inputs = all_inputs;
    return stops_;
  }
  stop_numbers_[player.cell] = 1;
  state_[field_.first_bit / 64] &= ~field_mask();
  stepper.load(state_);
  for (std::size_t index = 0; index < loud_.size(); ++index)
    find_loud_cells(triggers->second[index], stepper, loud_[index]);
  walk(stepper);
  if (player_counts_ || stepper.meets_conditions()) stop_at_win(stepper);
  return stops_;
}

const Walks::State& Walks::state_at(std::size_t stop) {
  if (player_ == 0) return state_;
  const Program::Code code =
      program_->facts[program_->layers[layer_].vacant + player_].codes[stops_[stop].cell];
  std::uint64_t& word = state_[field_.first_bit / 64];
  word = (word & ~field_mask()) | std::uint64_t{code.number} << field_.first_bit % 64;
  return state_;
}

bool Walks::walks_to(ConstWords state, std::uint32_t distance) const {
  for (std::size_t word = 0; word < state.size(); ++word) {
    const std::uint64_t ignored = word == field_.first_bit / 64 && player_ != 0 ? field_mask() : 0;
    if (!is_subset(state[word] ^ state_[word], ignored)) return false;
  }
  if (player_ == 0) return true;
  const Placement player = program_->packing.placements[field_.first_placement + field_in(state)];
  const std::uint32_t number = stop_numbers_[player.cell];
  return player.object == player_ && number != 0 && stops_[number - 1].distance <= distance;
}

std::vector<Input> Walks::route_to(std::size_t stop) const {
  std::vector<Input> route;
  for (; stop != 0; stop = stops_[stop].previous) route.push_back(stops_[stop].input);
  std::ranges::reverse(route);
  return route;
}

std::uint64_t Walks::field_in(ConstWords state) const {
  return (state[field_.first_bit / 64] & field_mask()) >> field_.first_bit % 64;
}

std::uint64_t Walks::field_mask() const {
  return ((std::uint64_t{1} << field_.bits) - 1) << field_.first_bit % 64;
}

}  // namespace fewest::game
