#include "game/packing.hpp"

#include <bit>
#include <set>

namespace fewest::game {
namespace {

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

  void add_unique_field(const std::vector<Placement>& placements, std::size_t family) {
    packing_.unique_fields[family] = packing_.fields.size();
    add_field(placements);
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

Packing packing_of(const Task& task, const std::vector<Family>& families) {
  Packer packer;
  const auto cells_with = [&](LayerId layer, Value object) -> const Plane& {
    return task.reach.cells_with(layer, Content{object, 0});
  };
  std::set<std::pair<LayerId, Value>> unique;
  for (std::size_t index = 0; index < families.size(); ++index) {
    const Family& family = families[index];
    if (family.count != 1) continue;
    std::vector<Placement> placements(1);
    for (const Value object : family.objects.listed) {
      for_each_cell(cells_with(family.layer, object),
                    [&](CellId cell) { placements.push_back({cell, family.layer, object}); });
    }
    // One that stays where it is has its place among the objects of that cell.
    if (placements.size() <= family.objects.listed.size() + 1) continue;
    packer.add_unique_field(placements, index);
    for (const Value object : family.objects.listed) unique.emplace(family.layer, object);
  }

  for (LayerId layer = 0; layer < static_cast<LayerId>(task.layers.size()); ++layer) {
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
