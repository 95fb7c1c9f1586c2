// Dijkstra's search with one packed label for each rank, and states only in the queue.
//
// With R ranks, a label is 0 for a state not yet seen. Once the state is expanded, it is 1 + the
// rank of its parent, which for a start is its own. In between, it is the top bit and the low bits
// of the best cost known. Those tell the cost, as long as it is not far above the queue's floor; if
// it is, the label is R + 1, and every way to the state is queued. The path is found again from its
// start, by the ranks along it.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "fewest/budget.hpp"
#include "fewest/detail/bucket_queue.hpp"
#include "fewest/detail/conclude.hpp"
#include "fewest/detail/identity.hpp"
#include "fewest/detail/storage.hpp"

namespace fewest::detail {

/// Numbers of `width` bits, all 0 at first.
class PackedArray {
 public:
  PackedArray(std::uint64_t size, unsigned width, Budget& budget)
      : words_(size * width / 64 + 2, budget, Fill::sparse_zeros),
        width_(width),
        mask_(UINT64_MAX >> (64 - width)) {}

  std::uint64_t get(std::uint64_t index) const {
    const std::uint64_t bit = index * width_;
    return (words_[bit / 64] >> bit % 64 | words_[bit / 64 + 1] << 1 << (63 - bit % 64)) & mask_;
  }

  void flip(std::uint64_t index, std::uint64_t bits) {
    const std::uint64_t bit = index * width_;
    words_[bit / 64] ^= bits << bit % 64;
    words_[bit / 64 + 1] ^= bits >> 1 >> (63 - bit % 64);
  }

 private:
  Array<std::uint64_t> words_;
  unsigned width_;
  std::uint64_t mask_;
};

template <class P>
class RankedDijkstra {
 public:
  using State = typename P::State;

  /// Very many ranks are likely to be used sparsely, which a hash table does better.
  static bool suits(const P& problem, const Budget& budget) {
    const auto ranks = static_cast<std::uint64_t>(problem.rank_count());
    return ranks <= 1 << 26 && ranks * label_width(ranks) / 8 <= budget.bytes_left() / 2;
  }

  RankedDijkstra(const P& problem, Budget& budget) : problem_(problem), budget_(budget) {
    if (budget.stopped()) return;
    detail::for_each_start(problem_, [&](const State& start) { relax(start, 0, rank(start)); });
  }

  bool advance_to(std::uint64_t steps, ResultOf<P>& result) {
    const bool found = find_goal(steps);
    result.states = budget_.progress().states;
    return (found && trace(result)) || expanded_ < steps;
  }

  std::uint64_t steps() const { return expanded_; }

 private:
  struct Way {
    State state;
    Id rank;
    Id parent;
  };

  /// Few ranks may be a dense graph, where it matters most that a label can tell any cost.
  static unsigned label_width(std::uint64_t ranks) {
    return ranks < 1 << 14 ? 64 : static_cast<unsigned>(std::bit_width(ranks + 1)) + 1;
  }

  Id rank(const State& state) const {
    return static_cast<Id>(detail::rank_of(problem_, state, ranks_));
  }
  bool is_expanded(std::uint64_t label) const { return label - 1 < ranks_; }

  /// The goal is then the last of `ready_`.
  FEWEST_FLATTEN bool find_goal(std::uint64_t steps) {
    for (std::uint64_t work = 1; budget_.work(std::exchange(work, 1)) && expanded_ < steps;) {
      if (ready_.empty()) {
        if (!waiting_.take_least([&](Way& way) { ready_.push(std::move(way)); })) break;
        budget_.prove(waiting_.floor());
        continue;
      }
      Way way = std::move(ready_.back());
      ready_.pop();
      if (const std::uint64_t label = labels_.get(way.rank); !is_expanded(label)) {
        labels_.flip(way.rank, label ^ (way.parent + 1));
        if (problem_.is_goal(way.state)) return ready_.push(std::move(way));
        ++expanded_;
        work = detail::for_each_weighted_move(
            problem_, way.state, [&](const auto& /*move*/, const State& next, std::uint64_t step) {
              relax(next, add_costs(waiting_.floor(), step), way.rank);
            });
      }
      detail::release_owned(way.state, budget_);
    }
    if (expanded_ < steps && expanded_ != budget_.progress().states) budget_.halt(Stop::overflow);
    return false;
  }

  void relax(const State& next, std::uint64_t cost, Id parent) {
    const Id to = rank(next);
    const std::uint64_t label = labels_.get(to);
    const std::uint64_t ahead = cost - waiting_.floor();
    if (label == 0) {
      if (budget_.stopped() || !budget_.spend()) return;
    } else if (label >= top_bit_ ? ahead >= ((label - waiting_.floor()) & (top_bit_ - 1))
                                 : is_expanded(label)) {
      return;
    }
    labels_.flip(to, label ^ (ahead < top_bit_ ? top_bit_ | (cost & (top_bit_ - 1)) : ranks_ + 1));
    if (cost == infinite_cost) return;
    Way way{next, to, parent};
    if (!detail::reserve_owned(way.state, budget_)) return;
    if (ahead == 0) {
      ready_.push(std::move(way));
    } else {
      waiting_.push(cost, std::move(way));
    }
  }

  bool trace(ResultOf<P>& result) {
    List<Id> ranks(budget_);
    for (Id at = ready_.back().rank; ranks.empty() || at != ranks.back();
         at = static_cast<Id>(labels_.get(at) - 1)) {
      if (!ranks.push(at)) return false;
    }
    if (budget_.options().keep_path) {
      List<State> backwards(budget_);
      if (!backwards.resize(ranks.size())) return false;
      for (std::size_t at = ranks.size(); at-- > 0;) {
        // Of states that share a rank, the search went on from the first of the cheapest.
        std::uint64_t least = infinite_cost;
        const auto match = [&](const State& state, std::uint64_t step = 0) {
          if (step >= least || rank(state) != ranks[at]) return;
          backwards[at] = state;
          least = step;
        };
        if (at + 1 == ranks.size()) {
          detail::for_each_start(problem_, match);
        } else {
          detail::for_each_weighted_move(problem_, backwards[at + 1],
                                         [&](const auto& /*move*/, const State& next,
                                             std::uint64_t step) { match(next, step); });
        }
        if (least == infinite_cost) reject_path();
        if (!detail::reserve_owned(backwards[at], budget_)) return false;
      }
      if (!detail::recover_moves<true>(problem_, backwards, result, budget_)) return false;
    }
    result.goal = ready_.back().state;
    conclude_solved(result, ranks.size() - 1, waiting_.floor());
    return true;
  }

  const P& problem_;
  Budget& budget_;
  std::uint64_t ranks_ = static_cast<std::uint64_t>(problem_.rank_count());
  std::uint64_t top_bit_ = std::uint64_t{1} << (label_width(ranks_) - 1);
  std::uint64_t expanded_ = 0;
  PackedArray labels_{ranks_, label_width(ranks_), budget_};
  BucketQueue<Way> waiting_{budget_};
  /// The ways that cost as much as the queue's floor.
  List<Way> ready_{budget_};
};

}  // namespace fewest::detail
