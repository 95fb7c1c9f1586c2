#include "maze/tour/subproblem.hpp"

#include <algorithm>

#include "maze/model/coverage.hpp"

namespace fewest::maze::tour {
namespace {

/// The fixed edges form paths, and these are their ends.
class FixedPaths {
 public:
  FixedPaths(City size, Budget& budget) : ends_(budget), missing_(size - 1) {
    ends_.reserve(size);
    for (City city = 0; city < size; ++city) ends_.push_back({city, 2});
    // The start and the end count as joined, so that a tour is a cycle.
    ends_.front() = {static_cast<City>(size - 1), 1};
    ends_.back() = {0, 1};
  }

  /// How many more edges the city needs.
  int lacks(City city) const { return ends_[city].lacks; }
  bool closes_subtour(const Edge& edge) const {
    return ends_[edge.one].far_end == edge.other && missing_ > 1;
  }
  bool can_add(const Edge& edge) const {
    return lacks(edge.one) > 0 && lacks(edge.other) > 0 && !closes_subtour(edge);
  }

  void add(const Edge& edge) {
    const City one = ends_[edge.one].far_end;
    const City other = ends_[edge.other].far_end;
    ends_[one].far_end = other;
    ends_[other].far_end = one;
    --ends_[edge.one].lacks;
    --ends_[edge.other].lacks;
    --missing_;
  }

 private:
  struct End {
    City far_end;
    int lacks;
  };

  Vector<End> ends_;
  int missing_;
};

}  // namespace

Subproblem::Subproblem(const Problem& problem, Budget& budget)
    : edges(budget),
      multipliers(problem.size(), budget),
      crossings(budget),
      sides(problem.size(), budget) {
  for (City one = 0; one < size(); ++one) {
    for (City other = one + 1; other < size(); ++other) {
      const Distance cost = problem.cost(one, other);
      if (cost != infinity) edges.push_back({one, other, cost});
    }
  }
  // Such a price keeps the start and the end leaves of every tree.
  multipliers.front() = multipliers.back() = 4 * scale * infinity;
}

bool Subproblem::propagate(Budget& budget) {
  FixedPaths paths(size(), budget);
  for (const Edge& edge : edges) {
    if (!edge.is_fixed()) continue;
    if (!paths.can_add(edge)) return false;
    paths.add(edge);
  }
  Vector<int> shortfalls(size(), budget);
  for (bool has_changed = true; has_changed;) {
    charge_steps(budget, 8 + edges.size());
    std::erase_if(edges, [&](const Edge& edge) {
      hit("subtour barred", edge.is_free() && paths.closes_subtour(edge));
      return edge.is_free() ? !paths.can_add(edge) : !edge.is_fixed();
    });
    for (City city = 0; city < size(); ++city) shortfalls[city] = degree(city);
    for (const Edge& edge : edges) {
      --shortfalls[edge.one];
      --shortfalls[edge.other];
    }
    if (*std::max_element(shortfalls.begin(), shortfalls.end()) > 0) return false;
    has_changed = false;
    for (Edge& edge : edges) {
      if (edge.is_fixed() || (shortfalls[edge.one] != 0 && shortfalls[edge.other] != 0)) continue;
      if (!paths.can_add(edge)) return false;
      paths.add(edge);
      edge.state = Edge::State::fixed;
      has_changed = true;
    }
  }
  return true;
}

Tour Subproblem::prefix(Budget& budget) const {
  // With the city before it, the exclusive or of a city's neighbours gives the one after it.
  Vector<City> neighbours(size(), budget);
  for (const Edge& edge : edges) {
    if (!edge.is_fixed()) continue;
    neighbours[edge.one] ^= edge.other;
    neighbours[edge.other] ^= edge.one;
  }
  Tour cities(1, budget);
  for (City next = neighbours[0]; next != 0;) {
    const City before = cities.back();
    cities.push_back(next);
    next = neighbours[next] ^ before;
  }
  return cities;
}

}  // namespace fewest::maze::tour
