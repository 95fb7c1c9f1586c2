#include "jugs/ranking.hpp"

namespace fewest::jugs {
namespace {

template <class Number>
Number group_size(std::span<const Amount> capacities, std::size_t first_full_or_empty) {
  Number size = 2;
  for (std::size_t jug = 0; jug < capacities.size(); ++jug) {
    if (jug < first_full_or_empty) size *= static_cast<Number>(capacities[jug] - 1);
    if (jug > first_full_or_empty) size *= static_cast<Number>(capacities[jug] + 1);
  }
  return size;
}

}  // namespace

double rough_boundary_size(std::span<const Amount> capacities) {
  double size = 0;
  for (std::size_t jug = 0; jug < capacities.size(); ++jug)
    size += group_size<double>(capacities, jug);
  return size;
}

Ranking::Ranking(std::span<const Amount> capacities)
    : jugs_(capacities.size()), capacities_(holding_of(capacities)) {
  for (std::size_t jug = 0; jug < jugs_; ++jug) {
    group_begin_[jug + 1] = group_begin_[jug] + group_size<std::uint64_t>(capacities, jug);
  }
}

}  // namespace fewest::jugs
