#include "game/reach.hpp"

#include <algorithm>

namespace fewest::game {
namespace {

/// In words of planes that are looked at.
constexpr std::uint64_t work_before_widening = std::uint64_t{1} << 23;

const ValueSet& movements_accepted(const Rule& rule, const Clause& clause) {
  static const ValueSet at_rest{{1, 2, 3, 4, 5}, true};
  return rule.is_late ? at_rest : clause.movement.accepted;
}

}  // namespace

void Reach::for_each_content(LayerId layer, const ValueSet& objects, const ValueSet& movements,
                             const auto& visit) const {
  for (const Value object : objects.is_inverted ? objects_[layer] : objects.listed) {
    if (objects.is_inverted && !objects.contains(object)) continue;
    for (Value movement = 0; movement < movement_count; ++movement) {
      const Plane& cells = cells_with(layer, Content{object, movement});
      if (!cells.empty() && movements.contains(movement)) visit(Content{object, movement}, cells);
    }
  }
}

void Reach::for_each_effect(const Rule& rule, const auto& visit) const {
  const auto visit_clause = [&](const Clause& clause, const Plane& matched) {
    const ValueSet any = ValueSet::all();
    const auto visit_content = [&](Content before, const Plane& holders) {
      const Content certain{clause.object.after(before.object),
                            clause.movement.after(before.movement)};
      if (certain == before && clause.object.draws.empty() && clause.movement.draws.empty()) return;
      const Plane cells = intersection(matched, holders);
      if (is_empty(cells)) return;
      const auto visit_object = [&](Value object) {
        visit(Effect{&clause, before, {object, certain.movement}}, cells);
        for (const Value movement : clause.movement.draws)
          visit(Effect{&clause, before, {object, movement}}, cells);
      };
      visit_object(certain.object);
      std::ranges::for_each(clause.object.draws, visit_object);
    };
    for_each_content(clause.layer, clause.may_overlap ? any : clause.object.accepted,
                     clause.may_overlap && !rule.is_late ? any : movements_accepted(rule, clause),
                     visit_content);
  };
  const std::vector<Plane> starts = matches(rule);
  if (starts.empty()) return;
  for_each_placed_clause(rule, [&](const Clause& clause, std::size_t segment, std::size_t at) {
    if (!clause.object.writes() && !clause.movement.writes()) return;
    visit_clause(clause, shifted(starts[segment],
                                 static_cast<std::ptrdiff_t>(at) * shape_.stride(rule.direction)));
  });
}

Reach::Reach(const Rules& rules, const Grid& start,
             const std::vector<std::vector<ObjectId>>& layers, const Heartbeat& heartbeat)
    : shape_(start.shape), objects_(layers.size()) {
  const auto add_room = [&](Direction direction, std::size_t steps) {
    steps = std::min<std::size_t>(steps, shape_.cells());
    if (!rooms_.contains({direction, steps}))
      rooms_[{direction, steps}] = shape_.cells_with_room(direction, steps);
  };
  add_room(Direction::up, 0);
  for (const Direction direction : all_directions) add_room(direction, 1);
  for_each_rule(rules, [&](const Rule& rule) {
    for (const Row& row : rule.rows) {
      for (const Segment& segment : row) add_room(rule.direction, segment.size() - 1);
    }
  });
  for (LayerId layer = 0; layer < static_cast<LayerId>(layers.size()); ++layer) {
    planes_.emplace_back((layers[layer].size() + 1) * movement_count);
    std::vector<Plane> holders(layers[layer].size() + 1, Plane(shape_.words()));
    for (CellId cell = 0; cell < shape_.cells(); ++cell)
      set_bit(holders[start.layers[layer][cell]], cell);
    for (Value object = 0; object < static_cast<Value>(holders.size()); ++object)
      add(layer, {object, 0}, holders[object]);
  }
  spread(rules, rules.player, heartbeat);
}

Reach Reach::without_input(const Rules& rules, const Heartbeat& heartbeat) const {
  Reach idle = *this;
  for (std::vector<Plane>& planes : idle.planes_) {
    for (std::size_t content = 0; content < planes.size(); ++content) {
      if (content % movement_count != 0) planes[content].clear();
    }
  }
  idle.spread(rules, {}, heartbeat);
  return idle;
}

void Reach::spread(const Rules& rules, const Selection& player, const Heartbeat& heartbeat) {
  std::uint64_t work = 0;
  const auto count = [&](std::size_t planes) {
    const std::uint64_t before = std::exchange(work, work + planes * (shape_.words() + 8));
    if (heartbeat && before >> 16 != work >> 16) heartbeat();
    is_widening_ = work > work_before_widening;
  };
  const auto until_stable = [&](const auto& round) {
    for (std::uint64_t known = 0; std::exchange(known, additions_) != additions_;) round();
  };
  std::vector<std::pair<Effect, Plane>> found;
  until_stable([&] {
    // Walks are followed to their ends first, so that the rules are gone through less often.
    until_stable([&] {
      add_inputs(player);
      for (LayerId layer = 0; layer < static_cast<LayerId>(planes_.size()); ++layer)
        add_moves(layer);
      count(planes_.size());
    });
    for_each_rule(rules, [&](const Rule& rule) {
      found.clear();
      for_each_effect(rule, [&](const Effect& effect, const Plane& cells) {
        found.emplace_back(effect, cells);
      });
      for (const auto& [effect, cells] : found) add(effect.clause->layer, effect.after, cells);
      count(found.size() + 1);
    });
  });
}

Plane Reach::cells_with(LayerId layer, const ValueSet& objects, const ValueSet& movements) const {
  Plane cells(shape_.words());
  for_each_content(layer, objects, movements,
                   [&](Content, const Plane& holders) { unite(cells, holders); });
  return cells;
}

bool Reach::moves(LayerId layer, Value object) const {
  return std::ranges::any_of(all_directions, [&](Direction direction) {
    return !cells_with(layer, Content{object, movement_of(direction)}).empty();
  });
}

std::vector<Plane> Reach::matches(const Rule& rule) const {
  bool lacks_content = false;
  for_each_clause(rule, [&](const Clause& clause) {
    if (lacks_content || clause.object.accepted.is_inverted) return;
    lacks_content = true;
    for_each_content(clause.layer, clause.object.accepted, movements_accepted(rule, clause),
                     [&](Content, const Plane&) { lacks_content = false; });
  });
  if (lacks_content) return {};

  std::vector<Plane> starts;
  for (const Row& row : rule.rows) {
    for (const Segment& segment : row) {
      Plane start =
          rooms_.at({rule.direction, std::min<std::size_t>(segment.size() - 1, shape_.cells())});
      for (std::size_t at = 0; at < segment.size(); ++at) {
        for (const Clause& clause : segment[at]) {
          const Plane accepted =
              cells_with(clause.layer, clause.object.accepted, movements_accepted(rule, clause));
          start = intersection(
              shifted(accepted, -static_cast<std::ptrdiff_t>(at) * shape_.stride(rule.direction)),
              start);
        }
        if (is_empty(start)) return {};
      }
      starts.push_back(std::move(start));
    }
  }
  return starts;
}

std::vector<Effect> Reach::effects(const Rule& rule) const {
  std::vector<Effect> effects;
  for_each_effect(rule, [&](const Effect& effect, const Plane&) {
    if (effect.before != effect.after) effects.push_back(effect);
  });
  return effects;
}

void Reach::add(LayerId layer, Content content, const Plane& cells) {
  Plane& plane = planes_[layer][content.object * movement_count + content.movement];
  if (is_empty(cells) || std::ranges::equal(cells, plane, is_subset)) return;
  ++additions_;
  plane.resize(shape_.words());
  unite(plane, is_widening_ ? rooms_.at({Direction::up, 0}) : cells);
  std::vector<Value>& objects = objects_[layer];
  const auto place = std::ranges::lower_bound(objects, content.object);
  if (place == objects.end() || *place != content.object) objects.insert(place, content.object);
}

void Reach::add_inputs(const Selection& player) {
  for (const auto& [layer, objects] : player.parts) {
    for (const Value object : objects.listed) {
      for (Value movement = 1; movement < movement_count; ++movement) {
        add(layer, {object, movement}, cells_with(layer, Content{object, 0}));
      }
    }
  }
}

/// A movement can be left in a vacant cell, and an object that comes there then takes it up.
void Reach::add_moves(LayerId layer) {
  // Vacancy may join the list, which a copy keeps from being shifted.
  for (const Value object : std::vector(objects_[layer])) {
    for (Value movement = 1; movement < movement_count; ++movement) {
      const Plane& movers = cells_with(layer, Content{object, movement});
      if (movers.empty()) continue;
      add(layer, {object, 0}, movers);
      if (object == 0 || movement == movement_of(Input::action)) continue;
      const auto direction = static_cast<Direction>(movement - 1);
      const Plane targets =
          shifted(intersection(movers, rooms_.at({direction, 1})), shape_.stride(direction));
      for (Value left_there = 0; left_there < movement_count; ++left_there) {
        const Plane& vacant = cells_with(layer, Content{0, left_there});
        if (vacant.empty()) continue;
        const Plane arrivals = intersection(targets, vacant);
        add(layer, {object, left_there}, arrivals);
        add(layer, {0, 0}, shifted(arrivals, -shape_.stride(direction)));
      }
    }
  }
}

}  // namespace fewest::game
