// Good tours by iterated local search: 2-opt and Or-opt moves among near cities until none helps,
// then a kick that swaps two stretches of the tour, and so on. A worse result is thrown away.
#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <random>
#include <span>
#include <tuple>
#include <utility>

#include "maze/tour/problem.hpp"

namespace fewest::maze::tour {

class LocalSearch {
 public:
  /// It begins with the nearest neighbour's tour.
  LocalSearch(const Problem& problem, Budget& budget)
      : problem_(problem),
        budget_(budget),
        width_(std::min<std::size_t>(max_neighbours, problem.size() - 1)) {
    find_neighbours();
    build_greedily();
    best_ = tour_;
    best_length_ = problem.length(best_);
  }

  const Tour& best() const { return best_; }

  /// Kicks the best tour so many times.
  void improve(std::size_t kicks) {
    for (; kicks > 0 && problem_.size() > 3; --kicks) {
      tour_ = best_;
      cost_ = 0;
      for (int at = 0; at < problem_.size(); ++at) {
        positions_[tour_[at]] = at;
        if (at > 0) cost_ += problem_.cost(tour_[at - 1], tour_[at]);
      }
      charge_steps(budget_, 2 + tour_.size() / 8);
      if (awake_.empty()) kick();
      length_ = problem_.is_symmetric() ? cost_ : problem_.length(tour_);
      descend();
      // Ties are many, and a step sideways often leads to one down.
      if (length_ > best_length_) continue;
      best_ = tour_;
      best_length_ = length_;
    }
  }

 private:
  static constexpr std::size_t max_neighbours = 8;
  /// The most cities that an Or-opt move shifts, and that a kick does.
  static constexpr int max_shifted = 3;
  static constexpr int max_kicked = 50;

  /// Takes the cities from `first` up to `end` out of the tour, and puts them before `before`. All
  /// three are positions. With `before` equal to `first` they stay, and are only reversed.
  struct Shift {
    int first;
    int end;
    int before;
    bool reverses;
  };

  void find_neighbours() {
    Vector<City> others(problem_.size(), budget_);
    for (City city = 0; city < problem_.size(); ++city) {
      std::iota(others.begin(), others.end(), City{0});
      std::swap(others[city], others.back());
      const auto rank = [&](City other) { return std::pair(problem_.cost(city, other), other); };
      std::partial_sort(others.begin(), others.begin() + width_, others.end() - 1,
                        [&](City one, City other) { return rank(one) < rank(other); });
      neighbours_.insert(neighbours_.end(), others.begin(), others.begin() + width_);
      charge_steps(budget_, others.size() / 2);
    }
  }

  void build_greedily() {
    Vector<int> unreached(problem_.size(), budget_);
    for (City from = 0; from < problem_.size(); ++from) {
      for (City to = 1; to < problem_.size(); ++to) {
        unreached[from] += problem_.distance(from, to, problem_.keys()) == infinity;
      }
    }
    tour_.resize(problem_.size());
    std::iota(tour_.begin(), tour_.end(), City{0});
    for (auto next = tour_.begin() + 1; next + 1 < tour_.end(); ++next) {
      DoorKeys held = problem_.keys();
      std::for_each(next, tour_.end(), [&](City city) { held &= ~problem_.gives(city); });
      // Past a one-way there may be no way back, so the cities that lead to most others come first.
      const auto rank = [&](City city) {
        const Distance way = problem_.distance(next[-1], city, held);
        return std::tuple(way == infinity, unreached[city], way);
      };
      std::iter_swap(next, std::min_element(next, tour_.end() - 1, [&](City one, City other) {
                       return rank(one) < rank(other);
                     }));
      charge_steps(budget_, tour_.size() / 2);
    }
    for (const City city : tour_) wake(city);
  }

  void kick() {
    const auto up_to = [&](int most) { return 1 + static_cast<int>(random_() % most); };
    const int inner = problem_.size() - 2;
    const int shifted = up_to(std::min(max_kicked, inner - 1));
    const int passed = up_to(std::min(max_kicked, inner - shifted));
    const int first = up_to(inner - shifted - passed + 1);
    make({first, first + shifted, first + shifted + passed, up_to(2) == 1});
  }

  void descend() {
    while (!awake_.empty()) {
      const City city = awake_.back();
      awake_.pop_back();
      is_awake_[city] = 0;
      if (improve_at(city)) wake(city);
    }
  }

  /// Each move makes the city the neighbour of a near one, in place of the one on its `side`.
  bool improve_at(City city) {
    const int at = positions_[city];
    for (const int side : {1, 0}) {
      if (at == (side == 1 ? problem_.end() : 0)) continue;
      const Length saved = problem_.cost(city, tour_[at + 2 * side - 1]) + (length_ - cost_);
      for (const City near : std::span(neighbours_).subspan(city * width_, width_)) {
        if (problem_.cost(city, near) >= saved) break;
        charge_steps(budget_, 4);
        const int there = positions_[near];
        const int first = std::min(at, there) + side;
        if (try_shift({first, std::max(at, there) + side, first, true})) return true;
        for (int size = 1; size <= max_shifted; ++size) {
          const int from = side == 1 ? at + 1 - size : at;
          if (try_shift({from, from + size, there, side == 0})) return true;
          if (try_shift({from, from + size, there + 1, side == 1})) return true;
        }
      }
    }
    return false;
  }

  bool try_shift(Shift shift) {
    const auto [first, end, before, reverses] = shift;
    if (std::min(first, before) < 1 || std::max(end, before) > problem_.end()) return false;
    if (before > first && before <= end) return false;
    Length length = cost_ + added_cost(shift);
    if (length < length_ && !problem_.is_symmetric()) {
      apply(shift, trial_ = tour_);
      length = problem_.length(trial_);
      charge_steps(budget_, 2 + tour_.size() / 6);
    }
    if (length >= length_) return false;
    make(shift);
    length_ = length;
    return true;
  }

  Length added_cost(Shift shift) const {
    const auto cost = [&](int one, int other) -> Length {
      return problem_.cost(tour_[one], tour_[other]);
    };
    const auto [first, end, before, reverses] = shift;
    const int head = reverses ? end - 1 : first;
    const int tail = reverses ? first : end - 1;
    const Length added = cost(before - 1, head) - cost(first - 1, first) - cost(end - 1, end);
    if (before == first) return added + cost(tail, end);
    return added + cost(tail, before) + cost(first - 1, end) - cost(before - 1, before);
  }

  static void apply(Shift shift, Tour& tour) {
    const auto first = tour.begin() + shift.first;
    const auto end = tour.begin() + shift.end;
    const auto before = tour.begin() + shift.before;
    if (shift.reverses) std::reverse(first, end);
    if (before < first) std::rotate(before, first, end);
    if (before > end) std::rotate(first, end, before);
  }

  void make(Shift shift) {
    for (const int cut : {shift.first, shift.end, shift.before}) {
      wake(tour_[cut - 1]);
      wake(tour_[cut]);
    }
    cost_ += added_cost(shift);
    apply(shift, tour_);
    const int first = std::min(shift.first, shift.before);
    const int end = std::max(shift.end, shift.before);
    for (int at = first; at < end; ++at) positions_[tour_[at]] = at;
    charge_steps(budget_, 4 + (end - first) / 8);
  }

  void wake(City city) {
    if (std::exchange(is_awake_[city], 1) == 0) awake_.push_back(city);
  }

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
