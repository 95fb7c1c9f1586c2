#include "game/program.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "messages/games.hpp"

namespace fewest::game {
namespace {

/// So that a test's bit is numbered within 32 bits.
constexpr std::size_t max_plane_words = std::size_t{1} << 25;

class Assembler {
 public:
  explicit Assembler(Program& program)
      : program_(program), task_(program.task), shape_(program.task.start.shape) {}

  void assemble() {
    const std::size_t margin = shape_.words() + 2;
    program_.word_count = margin;
    program_.everywhere = new_plane();
    lay_out_slots();
    lay_out_codes();
    program_.player = selector_of(task_.rules.player);
    for (const Goal& goal : task_.rules.goals) {
      program_.conditions.push_back(
          {goal.quantifier, selector_of(goal.subject), selector_of(goal.on)});
      add_token_planes(goal.subject);
      add_token_planes(goal.on);
    }
    for_each_group(task_.rules, [&](const Group& group) {
      for (const Rule& rule : group.rules) add_rewrite(rule, group);
    });
    for (Value movement = 0; movement < movement_count; ++movement) {
      program_.early[movement] = schedule_of(task_.rules.early, movement);
    }
    program_.late = schedule_of(task_.rules.late, 0);
    program_.word_count += margin;
  }

 private:
  /// A test, with a guess at how many cells meet it.
  struct RankedTest {
    std::size_t rank = 0;
    Program::Subject subject;
    Program::Test test;
  };

  void lay_out_slots() {
    for (LayerId id = 0; id < static_cast<LayerId>(task_.layers.size()); ++id) {
      Program::Layer& layer = program_.layers.emplace_back();
      layer.object_slots = 2 * id * shape_.cells();
      layer.movement_slots = layer.object_slots + shape_.cells();
      layer.vacant = static_cast<Fact>(program_.facts.size());
      layer.at_rest = static_cast<Fact>(layer.vacant + task_.layers[id].size() + 1);
      program_.facts.resize(layer.at_rest + movement_count);
      populations_.resize(program_.facts.size());
      for (const Value object : task_.start.layers[id]) ++populations_[layer.vacant + object];

      const ValueSet any_movement{{1, 2, 3, 4, 5}, false};
      if (is_empty(task_.reach.cells_with(id, ValueSet::all(), any_movement))) continue;
      layer.moving = plane_of(layer.at_rest, any_movement.listed);
      program_.moving_layers.push_back(id);
    }
    program_.slot_count = 2 * task_.layers.size() * shape_.cells();
  }

  void lay_out_codes() {
    const Packing& packing = program_.packing;
    program_.field_at.resize(64 * packing.words);
    for (std::uint32_t index = 0; index < packing.fields.size(); ++index) {
      const Field& field = packing.fields[index];
      std::fill_n(program_.field_at.begin() + field.first_bit, field.bits, index);
      for (std::uint32_t number = 1; number < field.count; ++number) {
        const Placement& placement = packing.placements[field.first_placement + number];
        std::vector<Program::Code>& codes =
            program_.facts[program_.layers[placement.layer].vacant + placement.object].codes;
        codes.resize(shape_.cells());
        codes[placement.cell] = {field.first_bit, number};
      }
    }
  }

  PlaneId new_plane() {
    if (program_.word_count > max_plane_words)
      throw GameError(0, msg::game_too_many_rules_for_level());
    return static_cast<PlaneId>(
        std::exchange(program_.word_count, program_.word_count + 1 + shape_.words()));
  }

  /// `zero` is the fact of value 0 in the slots that the plane follows.
  PlaneId plane_of(Fact zero, const std::vector<Value>& values) {
    const auto [entry, is_new] = planes_.try_emplace({zero, values});
    if (is_new) {
      entry->second = new_plane();
      for (const Value value : values) program_.facts[zero + value].planes.push_back(entry->second);
    }
    return entry->second;
  }

  /// Objects that are never in the level are left out, so that more tests share a plane.
  PlaneId object_plane(LayerId layer, std::vector<Value> objects) {
    std::erase_if(objects, [&](Value object) {
      return !std::ranges::binary_search(task_.reach.objects_in(layer), object);
    });
    return plane_of(program_.layers[layer].vacant, objects);
  }

  static Program::Test test_of(PlaneId plane, const ValueSet& values, std::int32_t offset) {
    return {64 * (plane + 1) + offset, values.is_inverted};
  }

  Program::Selector selector_of(const Selection& selection) {
    Program::Selector selector{{}, selection.needs_all};
    for (const auto& [layer, objects] : selection.parts)
      selector.planes.push_back(object_plane(layer, objects.listed));
    return selector;
  }

  void add_token_planes(const Selection& selection) {
    for (const Selection::Part& part : selection.parts) {
      const std::vector<Value> objects = tokens_of(task_, program_.families, part).objects.listed;
      program_.token_planes[{part.layer, objects}] = object_plane(part.layer, objects);
    }
  }

  void add_rewrite(const Rule& rule, const Group& group) {
    Program::Rewrite rewrite{{},          rule.direction, false, group.rigid_number, rule.commands,
                             rule.source, rule.line};
    const std::vector<Plane> starts = task_.reach.matches(rule);
    writers_.clear();
    for (const Effect& effect : task_.reach.effects(rule)) {
      if (effect.before.object != effect.after.object) writers_.insert(&effect.clause->object);
      if (effect.before.movement != effect.after.movement)
        writers_.insert(&effect.clause->movement);
    }
    std::set<std::pair<std::size_t, PlaneId>> guards{{shape_.cells() + 2, program_.everywhere}};
    for (const Row& row : rule.rows) {
      for (const Segment& segment : row) {
        const Plane& cells = starts[rewrite.patterns.size()];
        Program::Pattern& pattern = rewrite.patterns.emplace_back(pattern_of(cells));
        pattern.length = static_cast<std::uint32_t>(segment.size());
        pattern.begins_row = &segment == row.data();
        std::vector<RankedTest> tests;
        for (std::size_t at = 0; at < segment.size(); ++at) {
          const std::int32_t offset = static_cast<std::int32_t>(at) * shape_.stride(rule.direction);
          for (const Clause& clause : segment[at])
            add_tests(clause, offset, shifted(cells, offset), tests);
          add_writes(segment[at], offset, rule.is_late, pattern);
        }
        std::ranges::sort(tests, {},
                          [](const RankedTest& one) { return std::pair(one.rank, one.test.bit); });
        for (const auto& [rank, subject, test] : tests) {
          pattern.tests.push_back(test);
          pattern.subjects.push_back(subject);
          if (!test.wants_clear) guards.emplace(rank, subject.plane);
        }
      }
    }
    const bool is_one_cell = rewrite.patterns.size() == 1 && rewrite.patterns.front().length == 1;
    rewrite.scans_rows = rule.direction >= Direction::left && !is_one_cell;
    const auto second = guards.size() > 1 ? std::next(guards.begin()) : guards.begin();
    entries_[&rule] = {{guards.begin()->second, second->second},
                       static_cast<std::uint32_t>(program_.rewrites.size()),
                       0,
                       0,
                       group.is_random};
    program_.rewrites.push_back(std::move(rewrite));
  }

  static Program::Pattern pattern_of(const Plane& starts) {
    const auto is_used = [](std::uint64_t word) { return word != 0; };
    const auto first = std::ranges::find_if(starts, is_used);
    Program::Pattern pattern;
    pattern.starts.assign(first, std::find_if(starts.rbegin(), starts.rend(), is_used).base());
    pattern.first_word = static_cast<std::uint32_t>(first - starts.begin());
    return pattern;
  }

  /// `cells` are those that the clause may be asked about.
  void add_tests(const Clause& clause, std::int32_t offset, const Plane& cells,
                 std::vector<RankedTest>& tests) {
    const Program::Layer& layer = program_.layers[clause.layer];
    const ValueSet& objects = clause.object.accepted;
    const ValueSet& movements = clause.movement.accepted;
    const std::size_t common = shape_.cells() + 1;
    if (!is_empty(intersection(
            task_.reach.cells_with(clause.layer, objects, movements.complement()), cells))) {
      const PlaneId plane = plane_of(layer.at_rest, movements.listed);
      tests.push_back({movements.is_inverted ? common : 0,
                       {offset, clause.layer, plane},
                       test_of(plane, movements, offset)});
    }
    if (!is_empty(
            intersection(task_.reach.cells_with(clause.layer, objects.complement()), cells))) {
      std::size_t population = 0;
      for (const Value object : objects.listed) population += populations_[layer.vacant + object];
      const PlaneId plane = object_plane(clause.layer, objects.listed);
      tests.push_back({objects.is_inverted ? common - population : population,
                       {offset, clause.layer, plane},
                       test_of(plane, objects, offset)});
    }
  }

  void add_writes(const Cell& cell, std::int32_t offset, bool is_late, Program::Pattern& pattern) {
    std::vector<Program::Write> object_draws;
    Program::RigidCell rigid{offset, {}};
    for (const Clause& clause : cell) {
      const Program::Layer& layer = program_.layers[clause.layer];
      const auto add = [&](const Change& change, std::uint32_t slots, Fact zero,
                           std::vector<Program::Write>& draws) {
        for (const Value value : change.draws)
          draws.push_back({{}, offset, slots, static_cast<Fact>(zero + value)});
        if (!writers_.contains(&change) || change.replaced.is_empty() || change.always_draws())
          return;
        Program::Write write{{}, offset, slots, static_cast<Fact>(zero + change.replacement)};
        if (!change.replaced.is_all())
          write.when = test_of(plane_of(zero, change.replaced.listed), change.replaced, offset);
        pattern.writes.push_back(write);
      };
      std::vector<Program::Write> movement_draws;
      add(clause.object, layer.object_slots, layer.vacant, object_draws);
      add(clause.movement, layer.movement_slots, layer.at_rest, movement_draws);
      // No movement outlasts a turn here, so that a state is a board alone.
      if (!movement_draws.empty() && !is_late) pattern.draws.push_back(std::move(movement_draws));
      if (clause.is_rigid) rigid.layers.push_back(clause.layer);
    }
    if (!object_draws.empty()) pattern.draws.push_back(std::move(object_draws));
    if (!rigid.layers.empty()) pattern.rigid_cells.push_back(std::move(rigid));
  }

  Program::Schedule schedule_of(const Phase& phase, Value input) {
    movements_.assign(task_.layers.size(), 1);
    for (const auto& [layer, objects] : task_.rules.player.parts) movements_[layer] |= 1U << input;
    Program::Schedule schedule;
    const auto size = [&] { return static_cast<std::uint32_t>(schedule.entries.size()); };
    for (const Block& block : phase) {
      const std::uint32_t block_begin = size();
      while (block.is_loop && std::ranges::count_if(block.groups, [&](const Group& group) {
                                return spread_movements(group);
                              }) > 0) {
      }
      for (const Group& group : block.groups) {
        while (spread_movements(group)) {
        }
        const std::uint32_t begin = size();
        for (const Rule& rule : group.rules) {
          if (has_movements(rule)) schedule.entries.push_back(entries_.at(&rule));
        }
        for (std::uint32_t at = begin; at < size(); ++at) {
          schedule.entries[at].group_begin = begin;
          schedule.entries[at].group_end = size();
        }
      }
      schedule.blocks.push_back({block_begin, size(), block.is_loop});
      schedule.loops += block.is_loop ? 1 : 0;
    }
    return schedule;
  }

  bool has_movements(const Rule& rule) const {
    bool has_all = true;
    for_each_clause(rule, [&](const Clause& clause) {
      const ValueSet& accepted = clause.movement.accepted;
      if (!accepted.is_inverted && (movements_[clause.layer] >> accepted.listed.front() & 1U) == 0)
        has_all = false;
    });
    return has_all;
  }

  /// Whether the group can begin a movement that none before it could.
  bool spread_movements(const Group& group) {
    bool is_new = false;
    for (const Rule& rule : group.rules) {
      if (!has_movements(rule)) continue;
      for_each_clause(rule, [&](const Clause& clause) {
        unsigned begun = 1U << clause.movement.replacement;
        for (const Value movement : clause.movement.draws) begun |= 1U << movement;
        is_new = is_new || !is_subset(begun, movements_[clause.layer]);
        movements_[clause.layer] |= begun;
      });
    }
    return is_new;
  }

  Program& program_;
  const Task& task_;
  Shape shape_;
  std::map<std::pair<Fact, std::vector<Value>>, PlaneId> planes_;
  /// How many cells hold each fact at the start.
  std::vector<std::size_t> populations_;
  /// The changes that can have an effect, of the rule in hand.
  std::set<const Change*> writers_;
  std::map<const Rule*, Program::Entry> entries_;
  /// For each layer, a bit for each movement that may have begun so far in the turn.
  std::vector<unsigned> movements_;
};

}  // namespace

Program::Program(Task analysed)
    : task(std::move(analysed)), families(families_of(task)), packing(packing_of(task, families)) {
  constexpr Commands both = command::checkpoint | command::restart;
  state_words = packing.words * ((task.commands() & both) == both ? 2 : 1);
  inputs = {Input::up, Input::down, Input::left, Input::right};
  if (task.prelude.has_action) inputs.push_back(Input::action);
  for (const Direction direction : all_directions) {
    inner_cells[static_cast<std::size_t>(direction)] =
        task.start.shape.cells_with_room(direction, 1);
  }
  Assembler(*this).assemble();
}

}  // namespace fewest::game
