// The sets of states that a breadth-first search has seen.
//
// A lookup has two steps, so that many can be under way at once: `key` and `prefetch` first, and
// `contains` or `insert` later. The set is divided among `owners`, a power of two. Threads may
// insert side by side if each keeps to the keys of one owner and none reads meanwhile.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <type_traits>

#include "fewest/budget.hpp"
#include "fewest/detail/identity.hpp"
#include "fewest/detail/state_index.hpp"
#include "fewest/detail/storage.hpp"

namespace fewest::detail {

/// One bit for each rank.
template <class P>
class RankedSet {
 public:
  using State = typename P::State;

  RankedSet(const P& problem, Budget& budget, unsigned owners)
      : problem_(problem),
        count_(static_cast<std::uint64_t>(problem.rank_count())),
        words_(count_ / 64 + 1, budget, Fill::sparse_zeros),
        owners_(owners) {}

  std::uint64_t key(const State& state) const { return detail::rank_of(problem_, state, count_); }
  void prefetch(std::uint64_t rank) const { detail::prefetch(&words_[rank / 64]); }

  /// Scattered, in runs of a few cache lines.
  unsigned owner(std::uint64_t rank) const {
    return static_cast<unsigned>(rank / 4096 * golden >> 32) & (owners_ - 1);
  }

  bool contains(const State& /*state*/, std::uint64_t rank) const {
    return (words_[rank / 64] >> (rank % 64) & 1) != 0;
  }

  /// Whether the state is new.
  bool insert(const State& state, std::uint64_t rank) {
    const bool is_new = !contains(state, rank);
    words_[rank / 64] |= std::uint64_t{1} << (rank % 64);
    return is_new;
  }

 private:
  const P& problem_;
  std::uint64_t count_;
  Array<std::uint64_t> words_;
  unsigned owners_;
};

/// A hash table for each owner.
template <class P>
class HashedSet {
 public:
  using State = typename P::State;

  HashedSet(const P& problem, Budget& budget, unsigned owners)
      : problem_(problem), tables_(owners, budget), owners_(owners) {
    for (Table& table : tables_) table = Table(problem, budget);
  }

  std::uint64_t key(const State& state) const { return detail::hash_of(problem_, state); }
  void prefetch(std::uint64_t hash) const { tables_[owner(hash)].prefetch(hash); }

  /// From bits below those that a table uses.
  unsigned owner(std::uint64_t hash) const {
    return static_cast<unsigned>(hash >> 24) & (owners_ - 1);
  }

  bool contains(const State& state, std::uint64_t hash) const {
    return tables_[owner(hash)].find(state, hash) != no_id;
  }

  /// Whether the state is new.
  bool insert(const State& state, std::uint64_t hash) {
    return tables_[owner(hash)].insert(state, hash).second;
  }

 private:
  using Table = StateIndex<P>;

  const P& problem_;
  Array<Table> tables_;
  unsigned owners_;
};

template <class P>
using VisitedSet = std::conditional_t<Ranked<P>, RankedSet<P>, HashedSet<P>>;

}  // namespace fewest::detail
