// Good tours by iterated local search: 2-opt and Or-opt moves among near cities until none helps,
// then a kick that swaps two stretches of the tour, and so on. A worse result is thrown away.
#pragma once

#include <cstdint>
#include <random>
#include <span>

#include "maze/tour/problem.hpp"

namespace fewest::maze::tour {

class LocalSearch {
 public:
  /// It begins with the nearest neighbour's tour.
  LocalSearch(const Problem& problem, Budget& budget);

  const Tour& best() const { return best_; }

  /// Kicks the best tour so many times.
  void improve(std::size_t kicks);

 private:
  /// Takes the cities from `first` up to `end` out of the tour, and puts them before `before`. All
  /// three are positions. With `before` equal to `first` they stay, and are only reversed.
  struct Shift {
    int first;
    int end;
    int before;
    bool reverses;
  };

  void find_neighbours();
  void build_greedily();
  void kick();
  void descend();
  bool improve_at(City city);
  bool try_shift(Shift shift);
  Length added_cost(Shift shift) const;
  static void apply(Shift shift, Tour& tour);
  void make(Shift shift);
  void wake(City city);

  const Problem& problem_;
  Budget& budget_;
  std::size_t width_;
  /// For each city, the `width_` nearest.
  Vector<City> neighbours_{budget_};
  Tour best_{budget_};
  /// It is `infinity` or more while some leg has no way.
  Length best_length_ = 0;

  Tour tour_{budget_};
  Tour trial_{budget_};
  Length length_ = 0;
  /// The sum of the tour's costs, which is no more than its length.
  Length cost_ = 0;
  Vector<int> positions_{problem_.size(), budget_};
  /// The cities at which the tour has changed since they were looked at.
  Vector<City> awake_{budget_};
  Vector<std::uint8_t> is_awake_{problem_.size(), budget_};
  std::minstd_rand random_;
};

}  // namespace fewest::maze::tour
