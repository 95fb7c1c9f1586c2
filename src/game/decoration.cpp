#include "game/decoration.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "messages/games.hpp"

namespace fewest::game {
namespace {

/// The classes of one layer's objects.
class Classes {
 public:
  explicit Classes(std::size_t objects) : numbers_(objects + 1), sizes_{objects + 1} {}

  bool are_alike(Value one, Value other) const { return numbers_[one] == numbers_[other]; }
  bool is_one_class() const { return sizes_.size() == 1; }

  /// Parts these objects from the others. False if they were apart already.
  bool split(const std::vector<Value>& objects) {
    std::map<std::size_t, std::vector<Value>> parts;
    for (const Value object : objects) parts[numbers_[object]].push_back(object);
    const std::size_t before = sizes_.size();
    for (const auto& [number, part] : parts) {
      if (part.size() == sizes_[number]) continue;
      for (const Value object : part) numbers_[object] = sizes_.size();
      sizes_[number] -= part.size();
      sizes_.push_back(part.size());
    }
    return sizes_.size() > before;
  }

  /// For each object, the first of its class.
  std::vector<Value> representatives() const {
    std::map<std::size_t, Value> firsts;
    std::vector<Value> chosen;
    chosen.reserve(numbers_.size());
    for (const std::size_t number : numbers_) {
      chosen.push_back(firsts.emplace(number, static_cast<Value>(chosen.size())).first->second);
    }
    return chosen;
  }

 private:
  std::vector<std::size_t> numbers_;
  /// By number.
  std::vector<std::size_t> sizes_;
};

class Bearing {
 public:
  /// A rule bears if it gives one of the `commands`.
  Bearing(const Task& task, Commands commands)
      : task_(task), commands_(commands), movement_bears_(task.layers.size()) {
    for (const std::vector<ObjectId>& layer : task.layers) classes_.emplace_back(layer.size());
    split(task.rules.player);
    for (const Goal& goal : task.rules.goals) {
      split(goal.subject);
      split(goal.on);
    }
    for_each_rule(task.rules,
                  [&](const Rule& rule) { candidates_[&rule].effects = task.reach.effects(rule); });
    do {
      has_grown_ = false;
      find_bearing_movements();
      find_bearing_rules(task.rules.late);
      find_bearing_rules(task.rules.early);
    } while (has_grown_);
  }

  bool bears(const Rule& rule) const { return candidates_.at(&rule).bears; }

  /// That of the first rule by which chance bears.
  std::optional<Line> chance() const {
    std::optional<Line> line;
    for_each_group(task_.rules, [&](const Group& group) {
      for (const Rule& rule : group.rules) {
        if (line || !bears(rule)) continue;
        if (group.is_random) line = group.line;
        for_each_clause(rule, [&](const Clause& clause) {
          if (!line && draw_bears(clause)) line = rule.line;
        });
      }
    });
    return line;
  }

  /// Cuts down the task that this was made from.
  void reduce(Task& task) const {
    std::vector<std::vector<Value>> representatives;
    representatives.reserve(classes_.size());
    for (const Classes& classes : classes_) representatives.push_back(classes.representatives());
    for (std::size_t layer = 0; layer < task.layers.size(); ++layer) {
      for (Value& object : task.start.layers[layer]) object = representatives[layer][object];
    }
    for_each_group(task.rules, [&](Group& group) {
      std::vector<Rule> kept;
      for (Rule& rule : group.rules) {
        if (!bears(rule)) continue;
        for_each_clause(rule, [&](Clause& clause) {
          clause.object.replacement = representatives[clause.layer][clause.object.replacement];
          clause.object.draws = clause.movement.draws = {};
          if (!movement_bears_[clause.layer]) clause.movement.replaced = {};
        });
        kept.push_back(std::move(rule));
      }
      group.rules = std::move(kept);
    });
    task.representatives = std::move(representatives);
  }

 private:
  struct Candidate {
    std::vector<Effect> effects;
    bool bears = false;
    /// Every change that it makes is seen.
    bool is_exact = false;
  };

  void split(LayerId layer, const std::vector<Value>& objects) {
    has_grown_ |= classes_[layer].split(objects);
  }

  void split(const Selection& selection) {
    for (const auto& [layer, objects] : selection.parts) split(layer, objects.listed);
  }

  /// Where something that bears can move, any object of its layer can block it.
  void let_movement_bear(LayerId layer) {
    if (movement_bears_[layer]) return;
    movement_bears_[layer] = true;
    split(layer, {0});
    has_grown_ = true;
  }

  void find_bearing_movements() {
    for (LayerId layer = 0; layer < static_cast<LayerId>(classes_.size()); ++layer) {
      for (const Value object : task_.reach.objects_in(layer)) {
        const bool acts =
            !task_.reach.cells_with(layer, Content{object, movement_of(Input::action)}).empty();
        if (!classes_[layer].are_alike(object, 0) && (acts || task_.reach.moves(layer, object)))
          let_movement_bear(layer);
      }
    }
  }

  /// A loop that never settles makes the engine skip the rest of its phase. So if a later rule
  /// bears, any change within the loop does.
  void find_bearing_rules(const Phase& phase) {
    bool later_rule_bears = false;
    for (std::size_t block = phase.size(); block-- > 0;) {
      const bool needs_exact = phase[block].is_loop && later_rule_bears;
      for (const Group& group : phase[block].groups) {
        for (const Rule& rule : group.rules) {
          Candidate& candidate = candidates_.at(&rule);
          if (needs_exact && !std::exchange(candidate.is_exact, true)) see_all(candidate.effects);
          if (!candidate.bears && (needs_exact || comes_to_bear(rule, candidate.effects))) {
            candidate.bears = has_grown_ = true;
          }
          if (candidate.bears) see_tests(rule);
          later_rule_bears = later_rule_bears || candidate.bears;
        }
      }
    }
  }

  bool comes_to_bear(const Rule& rule, const std::vector<Effect>& effects) const {
    return is_rigid(rule) || (rule.commands & commands_) != 0 ||
           std::ranges::any_of(effects, [&](const Effect& effect) {
             const LayerId layer = effect.clause->layer;
             return !classes_[layer].are_alike(effect.before.object, effect.after.object) ||
                    (movement_bears_[layer] && effect.before.movement != effect.after.movement);
           });
  }

  void see_tests(const Rule& rule) {
    for_each_clause(rule, [&](const Clause& clause) {
      split(clause.layer, clause.object.accepted.listed);
      std::vector<Value> changed = clause.object.replaced.listed;
      std::erase_if(changed, [&](Value object) {
        return classes_[clause.layer].are_alike(object, clause.object.replacement);
      });
      split(clause.layer, changed);
      if (clause.is_rigid) let_movement_bear(clause.layer);
    });
  }

  void see_all(const std::vector<Effect>& effects) {
    for (const Effect& effect : effects) {
      split(effect.clause->layer, {effect.before.object});
      split(effect.clause->layer, {effect.after.object});
      if (effect.before.movement != effect.after.movement) let_movement_bear(effect.clause->layer);
    }
  }

  bool draw_bears(const Clause& clause) const {
    const Classes& classes = classes_[clause.layer];
    const Change& object = clause.object;
    if (!clause.movement.draws.empty() && movement_bears_[clause.layer]) return true;
    if (!object.always_draws()) return !object.draws.empty() && !classes.is_one_class();
    return std::ranges::any_of(
        object.draws, [&](Value drawn) { return !classes.are_alike(drawn, object.replacement); });
  }

  const Task& task_;
  Commands commands_;
  std::vector<Classes> classes_;
  std::vector<bool> movement_bears_;
  std::map<const Rule*, Candidate> candidates_;
  bool has_grown_ = false;
};

}  // namespace

void drop_decoration(Task& task, const Heartbeat& heartbeat) {
  // An animation plays by `again`. If the clock or chance drives it, it has to go, and is taken for
  // a turn that may come at any time.
  constexpr Commands lasting =
      command::cancel | command::checkpoint | command::restart | command::win;
  std::optional<Bearing> bearing;
  if (!task.prelude.real_time) bearing.emplace(task, lasting | command::again);
  if (!bearing || bearing->chance()) {
    bearing.emplace(task, lasting);
    task.hidden_turns = HiddenTurns::any_time;
  }
  if (const auto line = bearing->chance()) throw GameError(*line, msg::game_chance_bears());

  task.hidden_turns = std::max(task.hidden_turns, HiddenTurns::after_again);
  if (!task.dropped_chance) task.dropped_chance = task.chance();
  task.is_reduced = true;
  bearing->reduce(task);
  reanalyse(task, heartbeat);
}

}  // namespace fewest::game
