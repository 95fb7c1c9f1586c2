#include "game/tokens.hpp"

#include <algorithm>
#include <deque>
#include <map>

namespace fewest::game {
namespace {

/// The clauses of one rule that write objects in one layer.
using Writers = std::vector<const Clause*>;

std::vector<std::vector<Writers>> writers_by_layer(const Task& task) {
  std::vector<std::vector<Writers>> layers(task.layers.size());
  for_each_rule(task.rules, [&](const Rule& rule) {
    std::map<LayerId, Writers> writers;
    for_each_clause(rule, [&](const Clause& clause) {
      if (clause.object.writes()) writers[clause.layer].push_back(&clause);
    });
    for (auto& [layer, clauses] : writers) layers[layer].push_back(std::move(clauses));
  });
  return layers;
}

/// Whether a rule may leave more members of a family than it found.
bool multiplies(const Writers& writers, const auto& is_member) {
  int gain = 0;
  for (const Clause* clause : writers) {
    const Change& change = clause->object;
    const bool adds = is_member(change.replacement) || std::ranges::any_of(change.draws, is_member);
    const bool finds = !clause->may_overlap && !change.accepted.is_inverted &&
                       std::ranges::all_of(change.accepted.listed, is_member);
    if (adds && !finds) ++gain;
    if (!adds && finds && change.replaced.is_all()) --gain;
  }
  return gain > 0;
}

/// For each object of a layer, the first one that it is made from or made into, at any remove.
std::vector<Value> kinship(const std::vector<Writers>& rules, std::size_t objects) {
  std::vector<Value> heads(objects + 1);
  for (Value object = 0; object < static_cast<Value>(heads.size()); ++object)
    heads[object] = object;
  const auto join = [&](Value one, Value other) {
    const Value kept = std::min(heads[one], heads[other]);
    const Value gone = std::max(heads[one], heads[other]);
    if (kept != gone) std::ranges::replace(heads, gone, kept);
  };
  for (const Writers& writers : rules) {
    for (const Clause* maker : writers) {
      const Value made = maker->object.replacement;
      if (made == 0 || !multiplies(writers, [&](Value object) { return object == made; })) continue;
      for (const Clause* taker : maker->object.accepted.is_inverted ? writers : Writers{maker}) {
        if (taker->object.accepted.is_inverted) continue;
        for (const Value taken : taker->object.accepted.listed) join(made, taken);
      }
    }
  }
  return heads;
}

/// Where a rule may take a token away, or put one.
struct Site {
  std::size_t segment = 0;
  std::int32_t offset = 0;
};

/// What a rule does to some tokens.
struct Exchange {
  std::vector<Site> takes;
  std::vector<Site> puts;
  bool may_lose = false;
};

Exchange exchange_of(const Task& task, const Tokens& tokens, const Rule& rule) {
  const std::vector<Effect> effects = task.reach.effects(rule);
  const auto is_token = [&](Value object) { return tokens.objects.contains(object); };
  Exchange exchange;
  int loss = 0;
  for_each_placed_clause(rule, [&](const Clause& clause, std::size_t segment, std::size_t at) {
    if (clause.layer != tokens.layer) return;
    const auto may_turn = [&](bool was_token) {
      return std::ranges::any_of(effects, [&](const Effect& effect) {
        return effect.clause == &clause && is_token(effect.before.object) == was_token &&
               is_token(effect.after.object) != was_token;
      });
    };
    const Site site{segment,
                    static_cast<std::int32_t>(at) * task.start.shape.stride(rule.direction)};
    if (may_turn(true)) exchange.takes.push_back(site);
    if (may_turn(false)) exchange.puts.push_back(site);
    const bool surely_puts =
        may_turn(false) && clause.object.replaced.is_all() && !clause.may_overlap &&
        std::ranges::none_of(tokens.objects.listed,
                             [&](Value object) { return clause.object.accepted.contains(object); });
    loss += (may_turn(true) ? 1 : 0) - (surely_puts ? 1 : 0);
  });
  exchange.may_lose = loss > 0;
  return exchange;
}

}  // namespace

std::vector<Family> families_of(const Task& task) {
  std::vector<Family> families;
  const std::vector<std::vector<Writers>> writers = writers_by_layer(task);
  for (LayerId layer = 0; layer < static_cast<LayerId>(task.layers.size()); ++layer) {
    const std::vector<Value> heads = kinship(writers[layer], task.layers[layer].size());
    std::map<Value, Family> kin;
    for (const Value object : task.reach.objects_in(layer))
      kin[heads[object]].objects.listed.push_back(object);
    for (const Value object : task.start.layers[layer]) ++kin[heads[object]].count;
    kin.erase(0);
    for (const Writers& rule : writers[layer]) {
      const auto check = [&](Value made) {
        if (multiplies(rule, [&](Value object) { return heads[object] == heads[made]; }))
          kin.erase(heads[made]);
      };
      for (const Clause* clause : rule) {
        check(clause->object.replacement);
        std::ranges::for_each(clause->object.draws, check);
      }
    }
    for (auto& [head, family] : kin)
      families.push_back({layer, std::move(family.objects), family.count});
  }
  return families;
}

Tokens tokens_of(const Task& task, const std::vector<Family>& families,
                 const Selection::Part& part) {
  Tokens tokens{part.layer, {}, true};
  const auto is_wanted = [&](Value object) { return part.objects.contains(object); };
  for (const Value object : task.reach.objects_in(part.layer)) {
    const auto family = std::ranges::find_if(families, [&](const Family& one) {
      return one.layer == part.layer && one.objects.contains(object);
    });
    if (family == families.end() ? !is_wanted(object)
                                 : std::ranges::none_of(family->objects.listed, is_wanted))
      continue;
    tokens.objects.listed.push_back(object);
    tokens.are_finite = tokens.are_finite && family != families.end();
  }
  return tokens;
}

TokenGraph::TokenGraph(const Task& task, const Tokens& tokens, const Reach* idle)
    : shape_(task.start.shape), edges_(shape_.cells()), exits_(shape_.words()) {
  add_steps(task, tokens, idle);
  for_each_rule(task.rules, [&](const Rule& rule) { add_jumps(task, tokens, rule); });
}

void TokenGraph::add_steps(const Task& task, const Tokens& tokens, const Reach* idle) {
  const Plane holders = task.reach.cells_with(tokens.layer, tokens.objects);
  for (const Direction direction : all_directions) {
    const ValueSet movement{{movement_of(direction)}, false};
    // A movement that was left in a vacant cell carries a token on within the same turn.
    Plane free = task.reach.cells_with(tokens.layer, Content{0, movement_of(direction)});
    free.resize(shape_.words());
    if (idle != nullptr) unite(free, idle->cells_with(tokens.layer, tokens.objects, movement));
    for_each_cell(task.reach.cells_with(tokens.layer, tokens.objects, movement), [&](CellId cell) {
      const CellId target = cell + shape_.stride(direction);
      if (shape_.room(cell, direction) > 0 && has_bit(holders, target))
        edges_[target].push_back({cell, !has_bit(free, cell)});
    });
  }
}

void TokenGraph::add_jumps(const Task& task, const Tokens& tokens, const Rule& rule) {
  const Exchange exchange = exchange_of(task, tokens, rule);
  if (exchange.takes.empty()) return;
  const std::vector<Plane> starts = task.reach.matches(rule);
  for (const Site take : exchange.takes) {
    if (exchange.may_lose) unite(exits_, shifted(starts[take.segment], take.offset));
    for (const Site put : exchange.puts) {
      has_jumps_ = true;
      const auto hub = static_cast<std::uint32_t>(edges_.size());
      if (take.segment != put.segment) edges_.emplace_back();
      for_each_cell(starts[take.segment], [&](CellId start) {
        edges_[take.segment == put.segment ? start + put.offset : hub].push_back(
            {start + take.offset, false});
      });
      if (take.segment == put.segment) continue;
      for_each_cell(starts[put.segment],
                    [&](CellId start) { edges_[start + put.offset].push_back({hub, false}); });
    }
  }
}

std::vector<Distance> TokenGraph::distances_to(const Plane& sinks, bool counts_all) const {
  std::vector<Distance> distances(edges_.size(), no_way);
  std::deque<std::uint32_t> open;
  for_each_cell(sinks, [&](CellId cell) {
    distances[cell] = 0;
    open.push_back(cell);
  });
  while (!open.empty()) {
    const std::uint32_t node = open.front();
    open.pop_front();
    for (const Edge edge : edges_[node]) {
      const bool counts = (edge.is_paid || counts_all) && distances[node] < no_way - 1;
      const auto distance = static_cast<Distance>(distances[node] + (counts ? 1 : 0));
      if (distance >= distances[edge.from]) continue;
      distances[edge.from] = distance;
      counts ? open.push_back(edge.from) : open.push_front(edge.from);
    }
  }
  distances.resize(shape_.cells());
  return distances;
}

}  // namespace fewest::game
