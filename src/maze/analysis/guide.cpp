#include "maze/analysis/guide.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <map>

#include "maze/analysis/range.hpp"
#include "maze/analysis/steps.hpp"
#include "maze/set_bits.hpp"

namespace fewest::maze::analysis {
namespace {

constexpr std::size_t max_landmarks = 32;
constexpr std::size_t max_tree_bits = 14;
/// Longer than any way, and than all the ways of one tree together once it is widened.
constexpr std::uint32_t no_way = UINT32_MAX;
constexpr std::uint64_t endless = std::uint64_t{1} << 48;

std::uint64_t widened(std::uint32_t distance) { return distance == no_way ? endless : distance; }

}  // namespace

Guide::Guide(const Regions& regions, const std::vector<Cell>& ends,
             const std::vector<Group>& landmarks, Budget& budget)
    : regions_(regions), memory_(budget) {
  const std::uint64_t cells = regions.level().grid.size();
  const std::uint64_t bytes = cells * sizeof(std::uint32_t);
  const auto afford = [&] { return memory_.add(bytes) && budget.spend(cells / visits_per_state); };
  const std::uint64_t room = budget.remaining().max_bytes / 4 / bytes;
  Range range(regions);
  range.hope(regions.start());
  const NodeSet possible = range.reached();

  if (!ends.empty() && afford()) to_end_ = distances_to(ends, possible);
  for (const Group& group : landmarks) {
    if (landmarks_.size() == std::min<std::uint64_t>(room, max_landmarks) || !afford()) break;
    std::vector<Cell> targets;
    for (const Node node : group) targets.push_back(regions.first_cell(node));
    landmarks_.push_back({regions.item(group.front()).bit, distances_to(targets, possible)});
  }
  relate(landmarks);
  trees_.resize(std::size_t{1} << std::min(landmarks_.size(), max_tree_bits));
}

Guide::Distances Guide::distances_to(const std::vector<Cell>& targets,
                                     const NodeSet& possible) const {
  const Level& level = regions_.level();
  std::multimap<Cell, Cell> teleports_to;
  for (const auto& [from, to] : level.teleports) teleports_to.emplace(to, from);

  Distances distances(level.grid.size(), no_way);
  std::vector<Cell> layer, next_layer;
  std::uint32_t distance = 0;
  const auto visit = [&](Cell cell) {
    if (distances[cell] != no_way) return;
    if (level.grid[cell] != Tile::floor && !possible[regions_.node_at(cell)]) return;
    distances[cell] = distance;
    next_layer.push_back(cell);
  };
  for (const Cell target : targets) visit(target);
  for (distance = 1; !next_layer.empty(); ++distance) {
    layer.swap(next_layer);
    next_layer.clear();
    for (const Cell cell : layer) {
      if (level.grid[cell] != Tile::teleport) for_each_approach(level, cell, visit);
      for (auto [way, end] = teleports_to.equal_range(cell); way != end; ++way) {
        for_each_approach(level, way->second, visit);
      }
    }
  }
  return distances;
}

/// From where a walker stands once it has one of the keys.
std::uint64_t Guide::distance_from(const Group& keys, const Distances& distances) const {
  std::uint64_t least = endless;
  const auto stand_on = [&](Cell cell) { least = std::min(least, widened(distances[cell])); };
  for (const Node node : keys) {
    if (is_button(regions_.item(node).tile)) {
      for_each_approach(regions_.level(), regions_.first_cell(node), stand_on);
    } else {
      stand_on(regions_.first_cell(node));
    }
  }
  return least;
}

void Guide::relate(const std::vector<Group>& groups) {
  for (std::size_t one = 0; one < landmarks_.size(); ++one) {
    Landmark& landmark = landmarks_[one];
    if (!to_end_.empty()) landmark.to_end = distance_from(groups[one], to_end_);
    for (std::size_t other = 0; other < landmarks_.size(); ++other) {
      landmark.apart.push_back(std::min(distance_from(groups[one], landmarks_[other].distances),
                                        distance_from(groups[other], landmark.distances)));
    }
    landmark.apart[one] = 0;
  }
}

std::uint64_t Guide::nearest(const Situation& on_cells, const Distances& distances) const {
  std::uint32_t least = no_way;
  for (std::size_t walker = 0; walker < regions_.level().starts.size(); ++walker) {
    least = std::min(least, distances[on_cells.places[walker]]);
  }
  return widened(least);
}

/// By Prim's method, grown from the walkers of `roots` or else from the first landmark.
std::uint64_t Guide::spanning_tree(Marks marks, const Situation* roots) const {
  std::array<std::uint64_t, max_landmarks> gaps{};
  auto closest = static_cast<std::size_t>(std::countr_zero(marks));
  for (const std::size_t mark : SetBits{marks}) {
    gaps[mark] =
        roots ? nearest(*roots, landmarks_[mark].distances) : landmarks_[closest].apart[mark];
  }
  std::uint64_t length = 0;
  while (marks != 0) {
    closest = static_cast<std::size_t>(std::countr_zero(marks));
    for (const std::size_t mark : SetBits{marks}) {
      if (gaps[mark] < gaps[closest]) closest = mark;
    }
    length += gaps[closest];
    marks &= ~(Marks{1} << closest);
    for (const std::size_t mark : SetBits{marks}) {
      gaps[mark] = std::min(gaps[mark], landmarks_[closest].apart[mark]);
    }
  }
  return length;
}

/// One path: to a first landmark, through them all, and from a last one to the end.
std::uint64_t Guide::for_one_walker(const Situation& on_cells, Marks marks) {
  std::uint64_t first = endless, last = endless, by_farthest = 0;
  for (const std::size_t mark : SetBits{marks}) {
    const Landmark& landmark = landmarks_[mark];
    const std::uint64_t distance = widened(landmark.distances[on_cells.places[0]]);
    first = std::min(first, distance);
    last = std::min(last, landmark.to_end);
    by_farthest = std::max(by_farthest, distance + landmark.to_end);
  }
  Tree& tree = trees_[(marks ^ (marks >> max_tree_bits) * 0x9E37U) & (trees_.size() - 1)];
  if (tree.marks != marks) tree = {marks, spanning_tree(marks, nullptr)};
  return std::max(by_farthest, first + tree.length + last);
}

/// The end hangs on a walker or on a landmark.
std::uint64_t Guide::for_several(const Situation& on_cells, Marks marks) const {
  std::uint64_t last = to_end_.empty() ? 0 : nearest(on_cells, to_end_);
  for (const std::size_t mark : SetBits{marks}) last = std::min(last, landmarks_[mark].to_end);
  return spanning_tree(marks, &on_cells) + last;
}

std::optional<std::uint32_t> Guide::estimate(const Situation& on_cells, const Inventory& needed) {
  Marks marks = 0;
  for (std::size_t mark = 0; mark < landmarks_.size(); ++mark) {
    const Bit bit = landmarks_[mark].bit;
    marks |= Marks{needed.has(bit) && !on_cells.inventory.has(bit)} << mark;
  }
  std::uint64_t bound = to_end_.empty() ? 0 : nearest(on_cells, to_end_);
  if (marks != 0) {
    const bool is_alone = regions_.level().starts.size() == 1;
    bound =
        std::max(bound, is_alone ? for_one_walker(on_cells, marks) : for_several(on_cells, marks));
  }
  if (bound >= endless) return std::nullopt;
  return static_cast<std::uint32_t>(std::min<std::uint64_t>(bound, UINT32_MAX));
}

}  // namespace fewest::maze::analysis
