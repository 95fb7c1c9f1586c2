#include "game/estimate.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <set>
#include <tuple>

namespace fewest::game {
namespace {

/// Of a demand to cover more cells, only so many count.
constexpr std::size_t max_sinks = 32;
/// Of more conditions, only the first count.
constexpr std::size_t max_demands = 16;

std::size_t count_of(const Plane& plane) {
  std::size_t count = 0;
  for (const std::uint64_t word : plane) count += std::popcount(word);
  return count;
}

}  // namespace

class Estimator::Builder {
 public:
  Builder(Estimator& estimator, const Program& program, const Heartbeat& heartbeat)
      : estimator_(estimator),
        program_(program),
        task_(program.task),
        heartbeat_(heartbeat),
        everywhere_(task_.start.shape.cells_with_room(Direction::up, 0)) {
    if ((task_.commands() & (command::again | command::restart)) != 0)
      idle_ = task_.reach.without_input(task_.rules, heartbeat);
  }

  void build() {
    for (const Goal& goal : task_.rules.goals) add_demands(goal);
    std::array<std::set<Push>, movement_count> pushes;
    std::vector<Demand>& demands = estimator_.demands_;
    for (std::size_t index = 0; index < demands.size(); ++index) {
      auto with_more = pushes;
      if (!add_pushes(demands[index].tokens, with_more)) continue;
      pushes = std::move(with_more);
      demands[index].group = index;
      for (std::size_t earlier = 0; earlier < index; ++earlier) {
        if (demands[earlier].group && overlap(demands[earlier].tokens, demands[index].tokens)) {
          const std::size_t joined = *demands[earlier].group;
          for (Demand& demand : demands)
            demand.group = demand.group == joined ? index : demand.group;
        }
      }
    }
    for (const std::set<Push>& in_one_move : pushes) {
      estimator_.pushes_per_move_ =
          std::max(estimator_.pushes_per_move_, static_cast<std::uint32_t>(in_one_move.size()));
    }
  }

 private:
  /// A slot that a rule may set in motion: by its layer, and its offset from the one member of a
  /// family.
  using Push = std::tuple<LayerId, std::int32_t, const Family*>;

  static bool overlap(const Tokens& one, const Tokens& other) {
    return one.layer == other.layer && std::ranges::any_of(one.objects.listed, [&](Value object) {
             return other.objects.contains(object);
           });
  }

  Plane outside(Plane cells) const {
    for (std::size_t word = 0; word < cells.size(); ++word)
      cells[word] = ~cells[word] & everywhere_[word];
    return cells;
  }

  /// The cells that may be selected, or with `surely` those that always are.
  Plane cells_of(const Selection& selection, bool surely) const {
    Plane cells = selection.needs_all ? everywhere_ : Plane(everywhere_.size());
    for (const auto& [layer, objects] : selection.parts) {
      const Plane part = surely ? outside(task_.reach.cells_with(layer, objects.complement()))
                                : task_.reach.cells_with(layer, objects);
      if (selection.needs_all) {
        cells = intersection(cells, part);
      } else {
        unite(cells, part);
      }
    }
    return cells;
  }

  /// The parts that a selected cell must have.
  static std::vector<Selection::Part> necessary_parts(const Selection& selection) {
    return selection.needs_all || selection.parts.size() == 1 ? selection.parts
                                                              : std::vector<Selection::Part>();
  }

  void add_demands(const Goal& goal) {
    using enum WinCondition::Quantifier;
    if (goal.quantifier == some) {
      const Plane meetings = intersection(cells_of(goal.subject, false), cells_of(goal.on, false));
      for (const Selection* side : {&goal.subject, &goal.on}) {
        for (const Selection::Part& part : necessary_parts(*side))
          add(Demand::Kind::visit, part, meetings);
      }
      return;
    }
    if (goal.quantifier == all) {
      for (const Selection::Part& part : necessary_parts(goal.on))
        add(Demand::Kind::cover, part, cells_of(goal.subject, true));
    }
    if (goal.subject.needs_all) return;
    const Plane allowed =
        goal.quantifier == all ? cells_of(goal.on, false) : outside(cells_of(goal.on, true));
    for (const Selection::Part& part : goal.subject.parts)
      add(Demand::Kind::deliver, part, allowed);
  }

  void add(Demand::Kind kind, const Selection::Part& part, Plane sinks) {
    const Tokens tokens = tokens_of(task_, program_.families, part);
    if (estimator_.demands_.size() == max_demands ||
        (kind != Demand::Kind::deliver && !tokens.are_finite))
      return;
    const TokenGraph graph(task_, tokens, idle_ ? &*idle_ : nullptr);
    const Plane holders = task_.reach.cells_with(tokens.layer, tokens.objects);
    if (kind == Demand::Kind::deliver) {
      // A token is also out of the way once it has vanished, or become an object that is not named.
      ValueSet unnamed = tokens.objects;
      std::erase_if(unnamed.listed, [&](Value object) { return part.objects.contains(object); });
      unite(sinks, task_.reach.cells_with(tokens.layer, unnamed));
      unite(sinks, graph.exits());
      sinks = intersection(sinks, holders);
      if (sinks == holders) return;
      const auto count = std::ranges::count_if(task_.start.layers[tokens.layer], [&](Value object) {
        return tokens.objects.contains(object);
      });
      if (is_empty(graph.exits()) && static_cast<std::size_t>(count) == count_of(sinks) &&
          tokens.are_finite)
        kind = Demand::Kind::cover;
    }
    std::vector<Plane> sets{intersection(sinks, holders)};
    if (kind == Demand::Kind::cover) {
      sets.clear();
      for_each_cell(sinks, [&](CellId cell) {
        if (sets.size() < max_sinks) set_bit(sets.emplace_back(sinks.size()), cell);
      });
    }
    if (!sets.empty()) estimator_.demands_.push_back(demand_of(kind, tokens, graph, sets));
  }

  Demand demand_of(Demand::Kind kind, const Tokens& tokens, const TokenGraph& graph,
                   const std::vector<Plane>& sinks) const {
    const CellId cells = task_.start.shape.cells();
    const std::vector<Distance> table(cells * sinks.size());
    Demand demand{kind,
                  tokens,
                  program_.token_planes.at({tokens.layer, tokens.objects.listed}),
                  sinks.size(),
                  table,
                  table,
                  Plane(everywhere_.size()),
                  {}};
    for (std::size_t sink = 0; sink < sinks.size(); ++sink) {
      if (heartbeat_) heartbeat_();
      const std::vector<Distance> moves = graph.distances_to(sinks[sink], false);
      const std::vector<Distance> steps = graph.distances_to(sinks[sink], true);
      for (CellId cell = 0; cell < cells; ++cell) {
        demand.moves[cell * sinks.size() + sink] = moves[cell];
        demand.steps[cell * sinks.size() + sink] = steps[cell];
        if (moves[cell] != no_way) set_bit(demand.live_cells, cell);
      }
    }
    return demand;
  }

  /// The family of one member that the clause asks for, if that stays in its cell while rules run.
  const Family* anchor_of(const Clause& clause) {
    const auto is_member = [&](const Family& family) {
      return family.layer == clause.layer && family.count == 1 &&
             std::ranges::all_of(task_.reach.objects_in(clause.layer), [&](Value object) {
               return family.objects.contains(object) || !clause.object.accepted.contains(object);
             });
    };
    const auto family = std::ranges::find_if(program_.families, is_member);
    if (family == program_.families.end()) return nullptr;
    const auto [entry, is_new] = jumpers_.try_emplace(&*family);
    if (is_new)
      entry->second =
          TokenGraph(task_, {family->layer, family->objects, true}, nullptr).has_jumps();
    return entry->second ? nullptr : &*family;
  }

  /// Adds the slots in which a rule may start one of these tokens moving. False if they are not
  /// few: the rule has no anchor, and so may match in any number of places.
  bool add_pushes(const Tokens& tokens, const Rule& rule, std::set<Push>& pushes) {
    std::set<const Clause*> pushers;
    for (const auto& [clause, before, after] : task_.reach.effects(rule)) {
      const bool moves = after.movement != 0 && after.movement != movement_of(Input::action);
      const bool is_new =
          after.movement != before.movement || !tokens.objects.contains(before.object);
      if (clause->layer == tokens.layer && tokens.objects.contains(after.object) && moves && is_new)
        pushers.insert(clause);
    }
    bool are_few = true;
    for_each_placed_clause(rule, [&](const Clause& pusher, std::size_t segment, std::size_t at) {
      if (!pushers.contains(&pusher)) return;
      std::optional<Push> push;
      for_each_placed_clause(rule, [&](const Clause& clause, std::size_t its_segment,
                                       std::size_t its_cell) {
        const Family* anchor =
            its_segment == segment && !(push && &clause == &pusher) ? anchor_of(clause) : nullptr;
        const auto cells = static_cast<std::int32_t>(at) - static_cast<std::int32_t>(its_cell);
        if (anchor != nullptr)
          push = {tokens.layer, cells * task_.start.shape.stride(rule.direction), anchor};
      });
      if (push) pushes.insert(*push);
      are_few = are_few && push;
    });
    return are_few;
  }

  bool add_pushes(const Tokens& tokens, std::array<std::set<Push>, movement_count>& pushes) {
    for (const auto& [layer, objects] : task_.rules.player.parts) {
      if (overlap({layer, objects, true}, tokens)) return false;
    }
    std::vector<const Rule*> rules;
    for_each_rule(task_.rules, [&](const Rule& rule) { rules.push_back(&rule); });
    for (const Input input : program_.inputs) {
      if (heartbeat_) heartbeat_();
      for (const Program::Entry& entry : program_.early[movement_of(input)].entries) {
        if (!add_pushes(tokens, *rules[entry.rewrite], pushes[movement_of(input)])) return false;
      }
    }
    return true;
  }

  Estimator& estimator_;
  const Program& program_;
  const Task& task_;
  const Heartbeat& heartbeat_;
  Plane everywhere_;
  std::optional<Reach> idle_;
  std::map<const Family*, bool> jumpers_;
};

Estimator::Estimator(const std::shared_ptr<const Program>& program, const Heartbeat& heartbeat) {
  Builder(*this, *program, heartbeat).build();
  const Task& task = program->task;
  const bool has_checkpoint = program->state_words > program->packing.words;
  proves_nothing_ = (task.commands() & command::win) != 0 || has_checkpoint ||
                    task.hidden_turns == HiddenTurns::any_time;
  if ((task.commands() & command::restart) != 0)
    restart_bound_ = bound_without_restart(Stepper(program));
}

bool Estimator::is_dead(const Stepper& board) const {
  if (proves_nothing_ || restart_bound_) return false;
  for (const Demand& demand : demands_) {
    const ConstWords tokens = board.plane(demand.plane);
    std::uint64_t stranded = 0;
    for (std::size_t word = 0; word < tokens.size(); ++word)
      stranded |= tokens[word] & ~demand.live_cells[word];
    if (stranded == 0) continue;
    std::size_t live = 0;
    for (std::size_t word = 0; word < tokens.size(); ++word)
      live += std::popcount(tokens[word] & demand.live_cells[word]);
    if (demand.kind == Demand::Kind::deliver || live < demand.sinks) return true;
  }
  return false;
}

/// For a cover it is the first step of the Hungarian method: each sink takes its nearest token, and
/// if no token is spare, each then pays for what its own best sink costs beyond that.
Estimator::Cost Estimator::cost_of(const Demand& demand, const std::vector<Distance>& distances,
                                   const Stepper& board) {
  const ConstWords tokens = board.plane(demand.plane);
  Cost cost;
  const auto pay = [&](std::uint32_t distance) {
    cost = {std::max(cost.longest, distance), std::min<std::uint32_t>(cost.sum + distance, no_way)};
  };
  if (demand.kind == Demand::Kind::deliver) {
    for_each_cell(tokens, [&](CellId cell) { pay(distances[cell]); });
    return cost;
  }
  std::array<Distance, max_sinks> nearest;
  nearest.fill(no_way);
  std::size_t count = 0;
  for_each_cell(tokens, [&](CellId cell) {
    if (!has_bit(demand.live_cells, cell)) return;
    ++count;
    const Distance* const row = &distances[cell * demand.sinks];
    for (std::size_t sink = 0; sink < demand.sinks; ++sink)
      nearest[sink] = std::min(nearest[sink], row[sink]);
  });
  for (std::size_t sink = 0; sink < demand.sinks; ++sink) pay(nearest[sink]);
  if (count < demand.sinks) pay(no_way);
  if (count != demand.sinks || cost.longest == no_way) return cost;

  std::uint32_t by_tokens = 0;
  for_each_cell(tokens, [&](CellId cell) {
    if (!has_bit(demand.live_cells, cell)) return;
    const Distance* const row = &distances[cell * demand.sinks];
    Distance least = no_way;
    Distance least_excess = no_way;
    for (std::size_t sink = 0; sink < demand.sinks; ++sink) {
      least = std::min(least, row[sink]);
      least_excess = std::min<Distance>(least_excess, row[sink] - nearest[sink]);
    }
    by_tokens += least;
    cost = {std::max<std::uint32_t>(cost.longest, least), cost.sum + least_excess};
  });
  cost.sum = std::max(cost.sum, by_tokens);
  return cost;
}

std::optional<std::uint32_t> Estimator::bound_without_restart(const Stepper& board) const {
  std::uint32_t longest = 0;
  std::array<std::uint32_t, max_demands> sums{};
  for (const Demand& demand : demands_) {
    const Cost cost = cost_of(demand, demand.moves, board);
    if (cost.longest == no_way) return std::nullopt;
    longest = std::max(longest, cost.longest);
    if (demand.group) sums[*demand.group] = std::max(sums[*demand.group], cost.sum);
  }
  std::uint32_t pushes = 0;
  for (const std::uint32_t sum : sums) pushes += sum;
  return std::max(longest, (pushes + pushes_per_move_ - 1) / pushes_per_move_);
}

std::optional<std::uint32_t> Estimator::lower_bound(const Stepper& board) const {
  if (proves_nothing_) return 1;
  const std::optional<std::uint32_t> direct = bound_without_restart(board);
  if (restart_bound_ && (!direct || *direct > *restart_bound_)) return *restart_bound_ + 1;
  return direct ? std::optional(std::max(*direct, 1U)) : std::nullopt;
}

std::uint32_t Estimator::guess(const Stepper& board) const {
  const Program& program = board.program();
  const Shape shape = program.task.start.shape;
  std::optional<CellId> player;
  for (std::size_t word = 0; word < shape.words() && !player; ++word) {
    if (const std::uint64_t cells = board.select(program.player, word); cells != 0)
      player = 64 * word + std::countr_zero(cells);
  }
  std::uint32_t approach = shape.width + shape.height;
  const auto approach_to = [&](CellId cell) {
    const auto gap = [](std::uint32_t one, std::uint32_t other) {
      return std::max(one, other) - std::min(one, other);
    };
    if (!player || cell == *player) return;
    approach = std::min(approach, gap(cell / shape.height, *player / shape.height) +
                                      gap(cell % shape.height, *player % shape.height));
  };

  std::uint32_t steps = 0;
  for (const Demand& demand : demands_) {
    steps += std::min(cost_of(demand, demand.steps, board).sum, 1000U);
    for_each_cell(board.plane(demand.plane), [&](CellId cell) {
      const auto row = demand.steps.begin() + static_cast<std::ptrdiff_t>(cell * demand.sinks);
      if (std::count(row, row + static_cast<std::ptrdiff_t>(demand.sinks), 0) == 0)
        approach_to(cell);
    });
  }
  const bool has_token_to_fetch = approach < shape.width + shape.height;

  using enum WinCondition::Quantifier;
  std::uint32_t faults = 0;
  for (const Program::Condition& condition : program.conditions) {
    std::uint32_t found = 0;
    for (std::size_t word = 0; word < shape.words(); ++word) {
      const std::uint64_t on = board.select(condition.on, word);
      for (const CellId bit : SetBits{board.select(condition.subject, word) &
                                      (condition.quantifier == all ? ~on : on)}) {
        ++found;
        if (condition.quantifier != some && !has_token_to_fetch)
          approach_to(static_cast<CellId>(64 * word + bit));
      }
    }
    faults += condition.quantifier != some ? found : found == 0 ? 1 : 0;
  }
  return 8 * faults + 3 * steps + approach;
}

}  // namespace fewest::game
