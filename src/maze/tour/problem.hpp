// A travelling salesman's path: from the first city to the last, by way of all the others.
//
// A tour goes from each city to the next by a shortest path, with the door keys of the cities
// before it. A walk takes whatever it passes, but that needs no care: the order in which a shortest
// win first comes to its cities is a tour that is no longer, and each tour is a walk that wins.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "maze/tour/distances.hpp"

namespace fewest::maze::tour {

using City = std::uint16_t;
using Tour = Vector<City>;
/// A sum of distances, of which any may be `infinity`.
using Length = std::int64_t;

class Problem {
 public:
  struct Visit {
    Site site;
    /// This key is held once every city that gives it has been visited.
    DoorKeys gives;
  };

  /// `visits` are the cities, from the start to the end.
  Problem(const Distances& distances, std::span<const Visit> visits, Budget& budget);

  City size() const { return static_cast<City>(visits_.size()); }
  City end() const { return size() - 1; }
  Site site(City city) const { return visits_[city].site; }
  /// The city at a site, or else the one from which it is soonest reached.
  City nearest_to(Site site) const;
  DoorKeys gives(City city) const { return visits_[city].gives; }
  /// All that the cities give.
  DoorKeys keys() const { return keys_; }

  Distance distance(City from, City to, DoorKeys held) const {
    return distances_->between(site(from), site(to), held);
  }
  /// The least that it can take to go between two cities, in either direction and with any keys.
  Distance cost(City one, City other) const { return costs_[std::size_t{one} * size() + other]; }
  /// Whether a tour's length is the sum of its costs.
  bool is_symmetric() const { return is_symmetric_; }
  /// False if some city is out of reach in any order, or if neither of two leads to the other. True
  /// does not promise a tour.
  bool reaches_all() const;

  /// The parity of every tour whose last city before the end is this one, if the level fixes it.
  std::optional<Length> parity_by(City last) const;

  /// Calls visit(from, to, held) for each leg, the last first.
  void for_each_leg(std::span<const City> tour, auto&& visit) const {
    DoorKeys held = keys_;
    for (std::size_t index = tour.size() - 1; index > 0; --index) {
      held &= ~gives(tour[index]);
      visit(tour[index - 1], tour[index], held);
    }
  }

  Length length(std::span<const City> tour) const;

  /// How often a tour must at least go into or out of a set of cities, as it fetches keys for
  /// doors.
  int least_crossings(std::span<const std::uint8_t> is_inside) const;

 private:
  /// A lower bound on the leg in any tour.
  Distance least_distance(City from, City to) const;

  const Distances* distances_;
  Vector<Visit> visits_;
  Vector<Distance> costs_;
  DoorKeys keys_ = 0;
  bool is_symmetric_ = true;
};

/// The cities of a problem, from the start to the end. There is more than one choice where a key
/// may be left, or where it lies in several places.
using Choice = std::vector<Problem::Visit>;

/// Every choice that meets the goal, less the sites that a walk passes in any case on its way to
/// the others. Nothing if there are too many, as buttons with several sides may bring about.
std::optional<std::vector<Choice>> choices_of(const Items& items, const Targets& targets,
                                              const Distances& distances);

}  // namespace fewest::maze::tour
