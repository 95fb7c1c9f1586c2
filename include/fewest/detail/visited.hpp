// The sets of states that a breadth-first search has seen.
//
// A lookup has two steps, so that many can be under way at once: `key` and `prefetch` first, and
// `contains` or `add` later. The set is divided among `owners`, a power of two. Threads may
// add side by side if each keeps to the keys of one owner and none reads meanwhile.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <type_traits>

#include "fewest/budget.hpp"
#include "fewest/detail/flat_set.hpp"
#include "fewest/detail/identity.hpp"
#include "fewest/detail/state_index.hpp"
#include "fewest/detail/storage.hpp"

namespace fewest::detail {

/// Several for each thread, so that all get about the same work.
inline unsigned owners_for(unsigned threads) {
  return threads == 1 ? 1 : std::bit_ceil(4 * threads);
}

/// One bit for each rank.
template <class P>
class RankedSet {
 public:
  using State = typename P::State;

  RankedSet(const P& problem, Budget& budget, unsigned threads)
      : problem_(problem),
        count_(static_cast<std::uint64_t>(problem.rank_count())),
        words_(count_ / 64 + 1, budget, Fill::sparse_zeros),
        owners_(owners_for(threads)) {}

  unsigned owners() const { return owners_; }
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
  bool add(const State& state, std::uint64_t rank) {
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

/// A hash table for each owner. They grow one at a time, so little memory is ever held twice.
template <class P>
class HashedSet {
 public:
  using State = typename P::State;

  HashedSet(const P& problem, Budget& budget, unsigned threads)
      : problem_(problem),
        owners_(std::max(owners_for(threads), HasSmallState<P> ? 4U : 1U)),
        parts_(owners_, budget) {
    for (Part& part : parts_) part.table = Table(problem, budget);
  }

  unsigned owners() const { return owners_; }

  std::uint64_t key(const State& state) const {
    if constexpr (HasSmallState<P>) {
      return Table::hash(state);
    } else {
      return detail::hash_of(problem_, state);
    }
  }

  void prefetch(std::uint64_t hash) const { table(hash).prefetch(hash); }

  /// From bits below those that a table uses.
  unsigned owner(std::uint64_t hash) const {
    return static_cast<unsigned>(hash >> 22) & (owners_ - 1);
  }

  bool contains(const State& state, std::uint64_t hash) const {
    return table(hash).contains(state, hash);
  }

  /// Whether the state is new.
  bool add(const State& state, std::uint64_t hash) { return table(hash).add(state, hash); }

 private:
  using Table = std::conditional_t<HasSmallState<P>, FlatSet<P>, StateIndex<P>>;

  struct alignas(cache_line) Part {
    Table table;
  };

  Table& table(std::uint64_t hash) const { return parts_[owner(hash)].table; }

  const P& problem_;
  unsigned owners_;
  Array<Part> parts_;
};

template <class P>
using VisitedSet = std::conditional_t<Ranked<P>, RankedSet<P>, HashedSet<P>>;

}  // namespace fewest::detail
