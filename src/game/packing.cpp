#include "game/packing.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <set>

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
  for (Value object = 0; object < heads.size(); ++object) heads[object] = object;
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

class Packer {
 public:
  /// The first placement needs no bit set.
  void add_field(const std::vector<Placement>& placements) {
    if (placements.size() < 2) return;
    const auto bits = static_cast<std::uint32_t>(std::bit_width(placements.size() - 1));
    if (used_bits_ % 64 + bits > 64) used_bits_ += 64 - used_bits_ % 64;
    packing_.fields.push_back({used_bits_, bits,
                               static_cast<std::uint32_t>(packing_.placements.size()),
                               static_cast<std::uint32_t>(placements.size())});
    packing_.placements.insert(packing_.placements.end(), placements.begin(), placements.end());
    used_bits_ += bits;
  }

  Packing finish() {
    packing_.words = (used_bits_ + 63) / 64;
    return std::move(packing_);
  }

 private:
  Packing packing_;
  std::uint32_t used_bits_ = 1;
};

}  // namespace

std::vector<Family> families_of(const Task& task) {
  std::vector<Family> families;
  const std::vector<std::vector<Writers>> writers = writers_by_layer(task);
  for (LayerId layer = 0; layer < task.layers.size(); ++layer) {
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

Packing packing_of(const Task& task) {
  Packer packer;
  const auto cells_with = [&](LayerId layer, Value object) -> const Plane& {
    return task.reach.cells_with(layer, Content{object, 0});
  };
  std::set<std::pair<LayerId, Value>> unique;
  for (const Family& family : families_of(task)) {
    if (family.count != 1) continue;
    std::vector<Placement> placements(1);
    for (const Value object : family.objects.listed) {
      for_each_cell(cells_with(family.layer, object),
                    [&](CellId cell) { placements.push_back({cell, family.layer, object}); });
    }
    // One that stays where it is has its place among the objects of that cell.
    if (placements.size() <= family.objects.listed.size() + 1) continue;
    packer.add_field(placements);
    for (const Value object : family.objects.listed) unique.emplace(family.layer, object);
  }

  for (LayerId layer = 0; layer < task.layers.size(); ++layer) {
    if (task.reach.objects_in(layer).size() < 2) continue;
    std::vector<std::vector<Placement>> cells(task.start.shape.cells());
    for (const Value object : task.reach.objects_in(layer)) {
      const bool is_elsewhere = object == 0 || unique.contains({layer, object});
      for_each_cell(cells_with(layer, object), [&](CellId cell) {
        std::vector<Placement>& placements = cells[cell];
        if (!is_elsewhere) {
          placements.push_back({cell, layer, object});
        } else if (placements.empty() || placements.front().object != 0) {
          placements.insert(placements.begin(), Placement{});
        }
      });
    }
    for (const std::vector<Placement>& placements : cells) packer.add_field(placements);
  }
  return packer.finish();
}

}  // namespace fewest::game
