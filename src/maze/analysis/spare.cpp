#include "maze/analysis/spare.hpp"

#include <map>

namespace fewest::maze::analysis {
namespace {

class Sieve {
 public:
  Sieve(Explorer& explorer, const std::vector<Group>& groups, bool leaves_removed)
      : explorer_(explorer), groups_(groups), leaves_removed_(leaves_removed) {}

  Sifted run() {
    if (!groups_.empty()) sift(0, groups_.size());
    set_removed(0, groups_.size(), false);
    return std::move(sifted_);
  }

 private:
  void set_removed(std::size_t begin, std::size_t end, bool removed) {
    for (; begin < end; ++begin) explorer_.set_removed(groups_[begin], removed);
  }

  void sift(std::size_t begin, std::size_t end) {
    set_removed(begin, end, true);
    const bool wins = explorer_.can_win();
    if (!wins || !leaves_removed_) set_removed(begin, end, false);
    if (wins || explorer_.stopped()) {
      for (; begin < end; ++begin) sifted_.spare.push_back(groups_[begin]);
    } else if (end - begin == 1) {
      sifted_.essential.push_back(groups_[begin]);
    } else {
      const std::size_t middle = begin + (end - begin) / 2;
      sift(begin, middle);
      sift(middle, end);
    }
  }

  Explorer& explorer_;
  const std::vector<Group>& groups_;
  bool leaves_removed_;
  Sifted sifted_;
};

}  // namespace

std::vector<Group> group_by(const Regions& regions, const std::vector<Cell>& cells,
                            const std::function<std::uint32_t(Cell)>& label) {
  std::map<std::uint32_t, Group> labelled;
  for (const Cell cell : cells) labelled[label(cell)].push_back(regions.node_at(cell));
  std::vector<Group> groups;
  groups.reserve(labelled.size());
  for (auto& entry : labelled) groups.push_back(std::move(entry.second));
  return groups;
}

std::vector<Group> group_by_unset_bit(const Regions& regions, std::vector<Cell> cells) {
  const auto bit_at = [&](Cell cell) { return regions.item_at(cell).bit; };
  std::erase_if(cells, [&](Cell cell) { return regions.items().start().has(bit_at(cell)); });
  return group_by(regions, cells, bit_at);
}

std::vector<Cell> first_cells(const Regions& regions, const std::vector<Group>& groups) {
  std::vector<Cell> cells;
  cells.reserve(groups.size());
  for (const Group& group : groups) cells.push_back(regions.first_cell(group.front()));
  return cells;
}

Sifted sift_alone(Explorer& explorer, const std::vector<Group>& groups) {
  return Sieve(explorer, groups, false).run();
}

Sifted sift_together(Explorer& explorer, const std::vector<Group>& groups) {
  return Sieve(explorer, groups, true).run();
}

}  // namespace fewest::maze::analysis
