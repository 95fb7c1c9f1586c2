#include "maze/tour/problem.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace fewest::maze::tour {

Problem::Problem(const Distances& distances, std::span<const Visit> visits, Budget& budget)
    : distances_(&distances),
      visits_(visits.begin(), visits.end(), budget),
      costs_(visits.size() * visits.size(), infinity, budget) {
  for (const Visit& visit : visits) keys_ |= visit.gives;
  charge_steps(budget, costs_.size() / 2);
  for (City from = 0; from < end(); ++from) {
    for (City to = 1; to < size(); ++to) {
      const Distance least = std::min(least_distance(from, to), least_distance(to, from));
      costs_[std::size_t{from} * size() + to] = costs_[std::size_t{to} * size() + from] = least;
      is_symmetric_ &= to == end() || distance(from, to, 0) == least;
    }
  }
}

Distance Problem::least_distance(City from, City to) const {
  if (to == 0 || (from == 0 && to == end() && size() > 2)) return infinity;
  return distance(from, to, from == 0 ? 0 : keys_ & ~gives(to));
}

bool Problem::reaches_all() const {
  for (City one = 1; one < end(); ++one) {
    for (City other = one + 1; other < size(); ++other) {
      if (distance(one, other, keys_) == infinity && distance(other, one, keys_) == infinity)
        return false;
    }
  }
  for (DoorKeys held = 0;;) {
    DoorKeys missing = 0;
    bool misses_city = false;
    for (City city = 1; city < size(); ++city) {
      if (distance(0, city, held) != infinity) continue;
      missing |= gives(city);
      misses_city = true;
    }
    if (std::exchange(held, keys_ & ~missing) == (keys_ & ~missing)) return !misses_city;
  }
}

// It is best to stay on each side for as long as some city there is in reach.
int Problem::least_crossings(std::span<const std::uint8_t> is_inside) const {
  int crossings = 0;
  bool side = is_inside.front() != 0;
  std::vector<City> left(size() - 2);
  std::iota(left.begin(), left.end(), City{1});
  for (int idle = 0; !left.empty() && idle < 2;) {
    DoorKeys held = keys_;
    for (const City city : left) held &= ~gives(city);
    const auto is_next = [&](City city) {
      return (is_inside[city] != 0) == side && distance(0, city, held) != infinity;
    };
    idle = std::erase_if(left, is_next) == 0 ? idle + 1 : 0;
    if (idle == 0) continue;
    side = !side;
    ++crossings;
  }
  return crossings + (side != (is_inside.back() != 0) ? 1 : 0);
}

std::optional<Length> Problem::parity_by(City last) const {
  if (!distances_->is_bipartite()) return std::nullopt;
  return (distance(0, last, keys_) + distance(last, end(), keys_)) % 2;
}

Length Problem::length(std::span<const City> tour) const {
  Length sum = 0;
  for_each_leg(tour, [&](City from, City to, DoorKeys held) { sum += distance(from, to, held); });
  return sum;
}

}  // namespace fewest::maze::tour
