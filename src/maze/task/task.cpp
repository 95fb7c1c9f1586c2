#include "maze/task/task.hpp"

#include <utility>

#include "maze/task/simplify.hpp"

namespace fewest::maze {

// One simplification can lead to the next: a switch that is gone leaves its door shut for good.
Task::Task(const Level& level, Budget& budget) : original_(level), budget_(budget) {
  adopt(level);
  while (!index().has_plain_rules()) {
    std::optional<Level> simpler = simplified(rules(), reach());
    if (!simpler) break;
    simplified_ = std::move(simpler);
    adopt(*simplified_);
  }
}

void Task::adopt(const Level& level) {
  rules_.emplace(level);
  reach_.reset();
  const std::uint64_t reach_bytes = index().open.words().size_bytes();
  memory_.resize(index().bytes() + reach_bytes + (simplified_ ? level.grid.size() : 0));
}

const Reach& Task::reach() const {
  if (!reach_) reach_ = reach_of(rules(), budget_);
  return *reach_;
}

}  // namespace fewest::maze
