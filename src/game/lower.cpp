#include "game/lower.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "base/unicode.hpp"
#include "game/expand.hpp"
#include "game/parse.hpp"
#include "messages/games.hpp"

namespace fewest::game {
namespace {

constexpr std::uint8_t max_rigid_groups = 30;

void insert_value(std::vector<Value>& values, Value value) {
  const auto place = std::ranges::lower_bound(values, value);
  if (place == values.end() || *place != value) values.insert(place, value);
}

/// What one side of a rule says of one layer of a cell.
struct Mention {
  /// The object or the property that is there.
  const Name* name = nullptr;
  Modifier modifier = Modifier::none;
  std::vector<Value> present;
  std::vector<Value> absent;
  std::vector<Value> random;

  bool is_object() const { return name != nullptr && name->kind == Name::Kind::object; }
  bool moves() const { return modifier >= Modifier::up && modifier <= Modifier::action; }
  Value movement() const { return moves() ? static_cast<Value>(modifier) : 0; }
};

using Mentions = std::map<LayerId, Mention>;

void ask(Clause& clause, const Mention& left) {
  if (left.name == nullptr) {
    clause.object.accepted = {left.absent, true};
    return;
  }
  clause.object.accepted = {left.present, false};
  std::erase_if(clause.object.accepted.listed,
                [&](Value value) { return std::ranges::binary_search(left.absent, value); });
  if (left.modifier == Modifier::stationary) {
    clause.movement.accepted = {{1, 2, 3, 4, 5}, true};
  } else if (left.moves()) {
    clause.movement.accepted = {{left.movement()}, false};
  } else if (left.modifier == Modifier::randomdir) {
    clause.movement.accepted = {};
  }
}

void replace_object(Change& change, const Mention& left, const Mention& right) {
  change.draws = right.random;
  if (right.is_object()) {
    change.replaced = ValueSet::all();
    change.replacement = right.present.front();
  } else if (left.name != nullptr && right.name == nullptr) {
    change.replaced = ValueSet::all();
  } else {
    change.replaced.listed = right.absent;
  }
}

/// An object that takes another's place inherits its movement, unless the left side names that.
void replace_movement(Change& change, const Mention& left, const Mention& right, bool is_late) {
  const bool is_new = right.is_object() && left.name == nullptr && left.absent.empty() && !is_late;
  const bool is_gone = left.name != nullptr && right.name == nullptr;
  if (right.modifier != Modifier::none || is_new || is_gone) {
    change.replaced = ValueSet::all();
    change.replacement = right.movement();
  } else if (left.moves()) {
    change.replaced.listed = {left.movement()};
  }
  if (right.modifier == Modifier::randomdir) change.draws = {1, 2, 3, 4};
}

/// Where all the objects to draw from share a layer, its value is replaced for certain.
void settle_draws(Cell& cell) {
  const auto draws = [](const Clause& clause) { return !clause.object.draws.empty(); };
  if (std::ranges::count_if(cell, draws) != 1) return;
  Clause& clause = *std::ranges::find_if(cell, draws);
  clause.object.replaced = clause.movement.replaced = ValueSet::all();
  clause.object.replacement = clause.object.draws.front();
}

bool are_disjoint(const ValueSet& one, const ValueSet& other) {
  if (one.is_inverted) return !other.is_inverted && are_disjoint(other, one);
  return std::ranges::none_of(one.listed, [&](Value value) { return other.contains(value); });
}

bool can_coincide(const Cell& one, const Cell& other) {
  return std::ranges::none_of(one, [&](const Clause& mine) {
    return std::ranges::any_of(other, [&](const Clause& theirs) {
      return mine.layer == theirs.layer &&
             (are_disjoint(mine.object.accepted, theirs.object.accepted) ||
              are_disjoint(mine.movement.accepted, theirs.movement.accepted));
    });
  });
}

/// Drops a replacement that leaves every accepted value as it is.
void drop_if_idle(Change& change, Value value_count) {
  if (!change.draws.empty()) return;
  const auto stays = [&](Value value) {
    return !change.accepted.contains(value) || change.after(value) == value;
  };
  bool is_idle = std::ranges::all_of(change.accepted.listed, stays) &&
                 std::ranges::all_of(change.replaced.listed, stays);
  if (change.accepted.is_inverted && change.replaced.is_inverted) {
    for (Value value = 0; is_idle && value < value_count; ++value) is_idle = stays(value);
  }
  if (is_idle) change = {std::move(change.accepted), {}, 0, {}};
}

class Lowering {
 public:
  explicit Lowering(const Game& game) : game_(game), expander_(game) {}

  Rules lower() {
    Rules rules;
    for (std::size_t first = 0, end = 0; first < game_.rules.size(); first = end) {
      Group groups[2];
      do {
        add_variants(end, groups[game_.rules[end].is_late ? 1 : 0]);
        ++end;
      } while (end < game_.rules.size() && game_.rules[end].joins);
      add_group(std::move(groups[0]), rules.early, 0);
      add_group(std::move(groups[1]), rules.late, 1);
    }
    rules.player = selection_of(game_.player);
    for (const WinCondition& condition : game_.win_conditions) {
      rules.goals.push_back({condition.quantifier, selection_of(condition.subject),
                             condition.on ? selection_of(*condition.on) : Selection{{}, true}});
    }
    return rules;
  }

 private:
  using Clash = std::pair<const Name*, const Name*>;

  Selection selection_of(NameId id) const {
    const Name& name = game_.names[id];
    std::map<LayerId, ValueSet> layers;
    for (const ObjectId object : name.objects)
      insert_value(layers[game_.objects[object].layer].listed, game_.value_of(object));
    Selection selection{{}, name.kind == Name::Kind::aggregate};
    for (auto& [layer, objects] : layers) selection.parts.push_back({layer, std::move(objects)});
    return selection;
  }

  void add_group(Group group, Phase& phase, std::size_t phase_index) {
    if (group.rules.empty()) return;
    const Line first = group.rules.front().line;
    const Line last = group.rules.back().line;
    group.line = first;
    group.is_random = game_.rules[group.rules.front().source].is_random;
    if (std::ranges::any_of(group.rules,
                            [&](const Rule& rule) { return game_.rules[rule.source].is_rigid; })) {
      if (rigid_groups_ == max_rigid_groups)
        throw GameError(first, msg::game_too_many_rigid_groups(max_rigid_groups));
      group.rigid_number = ++rigid_groups_;
    }
    const auto next =
        std::partition_point(game_.loops.begin(), game_.loops.end(),
                             [&](const SourceLoop& loop) { return loop.last < first; });
    const SourceLoop* loop = next != game_.loops.end() && next->first < last ? &*next : nullptr;
    if (loop != nullptr && (loop->first > first || loop->last < last)) {
      throw GameError(loop->first > first ? loop->first : loop->last, msg::game_loop_in_group());
    }
    if (std::exchange(last_loops_[phase_index], loop) != loop || phase.empty())
      phase.push_back({{}, loop != nullptr});
    phase.back().groups.push_back(std::move(group));
  }

  /// A variant that asks for two objects in one layer is dropped, but not all may be.
  void add_variants(std::size_t index, Group& group) {
    const SourceRule& written = game_.rules[index];
    const std::size_t before = group.rules.size();
    std::optional<Clash> clash;
    for (const Variant& variant : expander_.expand(written)) {
      clash_.reset();
      std::optional<Rule> rule = rule_of(variant, written);
      if (!rule) continue;
      if (clash_) {
        clash = clash_;
        continue;
      }
      rule->source = static_cast<std::uint32_t>(index);
      simplify(*rule);
      group.rules.push_back(std::move(*rule));
    }
    if (clash && group.rules.size() == before) reject(*clash, written.line);
  }

  [[noreturn]] static void reject(Clash clash, Line line) {
    throw GameError(
        line, msg::game_one_layer_in_cell(excerpt(clash.first->text), excerpt(clash.second->text)));
  }

  /// Nothing if the variant asks for `X no X`.
  std::optional<Rule> rule_of(const Variant& variant, const SourceRule& written) {
    Rule rule{0, written.line, variant.direction, written.is_late, {}, written.commands};
    for (std::size_t index = 0; index < variant.left.size(); ++index) {
      Row& row = rule.rows.emplace_back(1);
      for (std::size_t at = 0; at < variant.left[index].size(); ++at) {
        if (variant.left[index][at].is_ellipsis) {
          if (!row.back().empty()) row.emplace_back();
          continue;
        }
        const SourceCell* right = variant.right.empty() ? nullptr : &variant.right[index][at];
        std::optional<Cell> cell = cell_of(variant.left[index][at], right, written);
        if (!cell) return std::nullopt;
        row.back().push_back(std::move(*cell));
      }
    }
    return rule;
  }

  std::optional<Cell> cell_of(const SourceCell& before, const SourceCell* after,
                              const SourceRule& written) {
    Mentions left = mentions_of(before, clash_);
    for (const auto& [layer, mention] : left) {
      if (!mention.random.empty()) throw GameError(written.line, msg::game_random_on_left());
      if (mention.is_object() &&
          std::ranges::binary_search(mention.absent, mention.present.front()))
        return std::nullopt;
    }
    std::optional<Clash> clash;
    Mentions right = after != nullptr ? mentions_of(*after, clash) : Mentions{};
    if (clash && !clash_) reject(*clash, written.line);

    for (const auto& [layer, mention] : right) left.try_emplace(layer);
    Cell cell;
    for (const auto& [layer, mention] : left) {
      Clause& clause = cell.emplace_back();
      clause.layer = layer;
      ask(clause, mention);
      if (after == nullptr) continue;
      replace_object(clause.object, mention, right[layer]);
      replace_movement(clause.movement, mention, right[layer], written.is_late);
      clause.is_rigid = written.is_rigid && clause.movement.replaced.is_all();
    }
    settle_draws(cell);
    return cell;
  }

  /// Notes in `clash` two names that need the same layer.
  Mentions mentions_of(const SourceCell& cell, std::optional<Clash>& clash) const {
    Mentions mentions;
    for (const Term& term : cell.terms) {
      const Name& name = game_.names[term.name];
      const bool is_present = term.modifier != Modifier::no && term.modifier != Modifier::random;
      if (is_present) {
        Mention& mention = mentions[game_.objects[name.objects.front()].layer];
        if (mention.name != nullptr || !mention.random.empty())
          clash = {mention.name != nullptr ? mention.name : &name, &name};
        mention.name = &name;
        mention.modifier = term.modifier;
        mention.present.clear();
      }
      for (const ObjectId object : name.objects) {
        Mention& mention = mentions[game_.objects[object].layer];
        insert_value(is_present                      ? mention.present
                     : term.modifier == Modifier::no ? mention.absent
                                                     : mention.random,
                     game_.value_of(object));
      }
    }
    return mentions;
  }

  /// Finds the clauses that may overlap, and drops from the others what changes nothing.
  void simplify(Rule& rule) const {
    std::vector<const Cell*> earlier;
    for (Row& row : rule.rows) {
      for (Segment& segment : row) {
        for (Cell& cell : segment) {
          for (Clause& clause : cell) {
            clause.may_overlap =
                earlier.size() > max_compared_cells || overlaps(cell, clause.layer, earlier);
            // Nothing is moving when the late rules run.
            if (rule.is_late) clause.movement.replaced = {};
            if (clause.may_overlap) continue;
            drop_if_idle(clause.object, static_cast<Value>(game_.layers[clause.layer].size() + 1));
            drop_if_idle(clause.movement, movement_count);
          }
        }
      }
      for (const Segment& segment : row) {
        for (const Cell& cell : segment) earlier.push_back(&cell);
      }
    }
  }

  static bool overlaps(const Cell& cell, LayerId layer, const std::vector<const Cell*>& earlier) {
    const auto writes = [&](const Clause& clause) {
      return clause.layer == layer && (clause.object.writes() || clause.movement.writes());
    };
    return std::ranges::any_of(earlier, [&](const Cell* other) {
      return std::ranges::any_of(*other, writes) && can_coincide(cell, *other);
    });
  }

  /// Past so many cells in earlier rows, an overlap is assumed.
  static constexpr std::size_t max_compared_cells = 64;

  const Game& game_;
  Expander expander_;
  /// On the left side of the variant in hand.
  std::optional<Clash> clash_;
  std::uint8_t rigid_groups_ = 0;
  /// The loop round the last group of each phase.
  const SourceLoop* last_loops_[2] = {};
};

}  // namespace

Value Game::value_of(ObjectId object) const {
  const std::vector<ObjectId>& layer = layers[objects[object].layer];
  return static_cast<Value>(std::ranges::lower_bound(layer, object) - layer.begin() + 1);
}

Game lower(Source source) {
  Game game{std::move(source), {}};
  game.lowered = Lowering(game).lower();
  return game;
}

Game compile(std::string_view text) { return lower(parse(text)); }

void check_size(const Game& game, std::size_t cells, Line line) {
  const std::size_t most =
      std::min(max_cells, max_object_cells / std::max(game.objects.size(), game.layers.size()));
  if (cells > most) throw GameError(line, msg::game_too_many_cells(most));
}

Board board_of(const Game& game, const Level& level) {
  check_size(game, level.rows.front().size() * level.rows.size(), level.line);
  Board board{level.rows.front().size(), level.rows.size(), {}};
  for (const std::vector<NameId>& row : level.rows) {
    for (std::size_t x = 0; x < board.width; ++x) {
      board.cells.push_back(game.names[row[std::min(x, row.size() - 1)]].objects);
    }
  }
  return board;
}

}  // namespace fewest::game
