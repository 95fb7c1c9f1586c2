#include "maze/tour/problem.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "maze/model/coverage.hpp"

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

City Problem::nearest_to(Site site) const {
  const auto rank = [&](const Visit& visit) {
    return std::pair(visit.site != site, distances_->between(visit.site, site, keys_));
  };
  const auto nearest = std::min_element(
      visits_.begin(), visits_.end(),
      [&](const Visit& one, const Visit& other) { return rank(one) < rank(other); });
  return static_cast<City>(nearest - visits_.begin());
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

namespace {

/// Some targets, and the sites at which they are taken.
struct Way {
  KeySet keys = 0;
  Choice visits;
};

class Chooser {
 public:
  Chooser(const Targets& targets, const Distances& distances)
      : distances_(distances), is_sure_(distances.size()) {
    is_sure_.back() = true;
    for (const Target& target : targets.keys) {
      if (target.is_optional || !target.needs_all) continue;
      for (const Cell cell : target.cells) {
        if (const auto sites = sites_of(cell); sites.size() == 1) is_sure_[sites.front()] = true;
      }
    }
  }

  /// Nothing if they are too many.
  std::optional<std::vector<Way>> ways_to_get(const Target& target) const {
    std::vector<Way> ways(target.needs_all ? 1 : 0, {only(target.key)});
    for (const Cell cell : target.cells) {
      std::vector<Way> here;
      for (const Site site : sites_of(cell)) {
        Way& way = here.emplace_back(Way{only(target.key)});
        if (!is_passed_anyway(site, target)) way.visits.push_back({site, target.opens});
      }
      if (!target.needs_all) {
        ways.insert(ways.end(), here.begin(), here.end());
      } else if (!combine(ways, here)) {
        return std::nullopt;
      }
    }
    if (target.is_optional) ways.emplace_back();
    return ways;
  }

  /// Follows each of `ways` by each of `next`. False if that makes too many.
  static bool combine(std::vector<Way>& ways, const std::vector<Way>& next) {
    if (ways.size() * next.size() > max_choices) return false;
    for (const Way& way : std::exchange(ways, {})) {
      for (const Way& more : next) {
        Way& both = ways.emplace_back(Way{way.keys | more.keys, way.visits});
        both.visits.insert(both.visits.end(), more.visits.begin(), more.visits.end());
      }
    }
    return true;
  }

 private:
  std::vector<Site> sites_of(Cell cell) const {
    std::vector<Site> sites;
    for (Site site = 1; site < distances_.end(); ++site) {
      if (distances_.cell(site) == cell) sites.push_back(site);
    }
    return sites;
  }

  /// A tour must know when a door opens, so only a later cell of the same key can stand in for one
  /// that opens doors.
  bool is_passed_anyway(Site site, const Target& target) const {
    if (!target.needs_all) return false;
    bool is_passed = false;
    distances_.for_each_behind(site, [&](Site other) {
      const auto is_of_target = [&] {
        return other != distances_.end() &&
               std::binary_search(target.cells.begin(), target.cells.end(), distances_.cell(other));
      };
      is_passed = is_passed || (is_sure_[other] && (target.opens == 0 || is_of_target()));
    });
    return hit("city dropped", is_passed);
  }

  const Distances& distances_;
  /// By site: whether every win comes there.
  std::vector<bool> is_sure_;
};

}  // namespace

std::optional<std::vector<Choice>> choices_of(const Items& items, const Targets& targets,
                                              const Distances& distances) {
  const Chooser chooser(targets, distances);
  std::vector<Way> ways{{0, {{0, 0}}}};
  for (const Target& target : targets.keys) {
    const auto next = chooser.ways_to_get(target);
    if (!next || !Chooser::combine(ways, *next)) return std::nullopt;
  }
  std::vector<Choice> choices;
  for (Way& way : ways) {
    const auto is_taken = [&](const Target& target) { return (way.keys & only(target.key)) != 0; };
    if (!items.meets_goal(targets.inventory(items, is_taken), true)) continue;
    way.visits.push_back({distances.end(), 0});
    choices.push_back(std::move(way.visits));
  }
  return choices;
}

}  // namespace fewest::maze::tour
