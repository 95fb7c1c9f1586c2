// The sets of states that a breadth-first search has seen.
//
// A lookup has two steps, so that many can be under way at once: `code` and `prefetch` first, and
// `contains` or `add` later. While the set `fits_cache`, a `cached_adder` does both at once. The
// set is divided among `owners`, a power of two. Threads may add side by side if each keeps to the
// codes of one owner and none reads meanwhile.
//
// A queue holds an Entry for each state: the state itself, or where the set keeps a copy of it, the
// place of that copy. `add` then turns a new state's code into that place.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <type_traits>
#include <utility>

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

  using Entry = State;

  RankedSet(const P& problem, Budget& budget, unsigned threads)
      : problem_(problem),
        count_(static_cast<std::uint64_t>(problem.rank_count())),
        words_(count_ / 64 + 1, budget, Fill::sparse_zeros),
        owners_(owners_for(threads)) {}

  unsigned owners() const { return owners_; }
  bool fits_cache(std::uint64_t /*states*/) const { return count_ <= 1 << 21; }
  std::uint64_t code(const State& state) const { return detail::rank_of(problem_, state, count_); }
  void prefetch(std::uint64_t rank) const { detail::prefetch(&words_[rank / 64]); }

  /// Scattered, in runs of a few cache lines.
  unsigned owner(std::uint64_t rank) const {
    return static_cast<unsigned>(rank / 4096 * golden_ratio >> 32) & (owners_ - 1);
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

  /// `add` with a branch, which is faster than waiting for the last write to the same word.
  auto cached_adder() {
    return [&problem = problem_, count = count_, words = words_.begin()](const State& state,
                                                                         std::uint64_t& /*place*/) {
      const std::uint64_t rank = detail::rank_of(problem, state, count);
      if ((words[rank / 64] >> (rank % 64) & 1) != 0) return false;
      words[rank / 64] |= std::uint64_t{1} << (rank % 64);
      return true;
    };
  }

  // NOLINTBEGIN(bugprone-return-const-ref-from-parameter): each result is used at once.
  static const State& entry(const State& state, std::uint64_t /*place*/) { return state; }
  static const State& load(const Entry& entry, State& /*scratch*/) { return entry; }
  // NOLINTEND(bugprone-return-const-ref-from-parameter)
  static Evidence evidence() { return {}; }
  static void settle() {}

 private:
  const P& problem_;
  std::uint64_t count_;
  Array<std::uint64_t> words_;
  unsigned owners_;
};

/// A hash table for each owner. They grow one at a time, so little memory is ever held twice.
///
/// Small keys are packed into FlatSets. A hash that must be learned needs all states in one table,
/// so their keys are packed only once every field is known to matter.
template <class P>
class HashedSet {
  static constexpr bool can_pack = HasSmallKey<P>;
  static constexpr bool always_packs = can_pack && !LearnsHash<P>;

 public:
  using State = typename P::State;
  using Entry = std::conditional_t<can_pack, State, std::uint64_t>;

  HashedSet(const P& problem, Budget& budget, unsigned threads)
      : problem_(problem),
        owners_(LearnsHash<P> && !can_pack ? 1 : (std::max)(owners_for(threads), min_owners)),
        shared_parts_(owners_ == min_owners ? 0 : owners_, budget) {
    if (!shared_parts_.empty()) parts_ = shared_parts_.begin();
    for (unsigned at = 0; at < owners_ && !budget.stopped(); ++at) {
      if constexpr (can_pack) parts_[at].packed.charge_to(budget);
      if constexpr (!always_packs) parts_[at].whole = StateIndex<P>(problem, budget);
    }
  }

  unsigned owners() const { return owners_; }
  static bool fits_cache(std::uint64_t states) { return states <= 1 << 10; }

  std::uint64_t code(const State& state) const {
    return with_table(
        0, [&](const auto& packed) { return packed.hash(detail::key_of(problem_, state)); },
        [&](const auto& whole) { return whole.hash(state); });
  }

  void prefetch(std::uint64_t hash) const {
    const auto fetch = [&](const auto& table) { table.prefetch(hash); };
    with_table(hash, fetch, fetch);
  }

  /// From bits below those that a table uses.
  unsigned owner(std::uint64_t hash) const {
    return LearnsHash<P> && !is_packed_ ? 0 : static_cast<unsigned>(hash >> 22) & (owners_ - 1);
  }

  bool contains(const State& state, std::uint64_t hash) const {
    return with_table(
        hash,
        [&](const auto& packed) { return packed.contains(detail::key_of(problem_, state), hash); },
        [&](const auto& whole) { return whole.find(state, hash) != no_id; });
  }

  /// Whether the state is new.
  template <bool IsCached = false>
  bool add(const State& state, std::uint64_t& hash) {
    return with_table(
        hash,
        [&](auto& packed) {
          const auto& key = detail::key_of(problem_, state);
          return IsCached ? packed.add_cached(key, hash) : packed.add(key, hash);
        },
        [&](auto& whole) {
          const auto [id, is_new] = whole.insert(state, hash);
          hash = std::uint64_t{owner(hash)} << 32 | id;
          return is_new;
        });
  }

  auto cached_adder() {
    return [this](const State& state, std::uint64_t& place) {
      return add<true>(state, place = code(state));
    };
  }

  // NOLINTBEGIN(bugprone-return-const-ref-from-parameter): each result is used at once.
  static const Entry& entry(const State& state, const std::uint64_t& place) {
    if constexpr (can_pack) {
      return state;
    } else {
      return place;
    }
  }

  /// The result may be `scratch`.
  const State& load(const Entry& entry, [[maybe_unused]] State& scratch) const {
    if constexpr (can_pack) {
      return entry;
    } else {
      return parts_[entry >> 32].whole.load(static_cast<Id>(entry), scratch);
    }
  }
  // NOLINTEND(bugprone-return-const-ref-from-parameter)

  Evidence evidence() const {
    if constexpr (!always_packs) {
      if (!is_packed_) return parts_[0].whole.evidence();
    }
    return {~FieldSet{0}};
  }

  /// Packs the keys if that has become possible. No code may be under way.
  void settle() {
    if constexpr (can_pack && !always_packs) {
      if (is_packed_ || !is_settled<P>(evidence()) || evidence().has_conflict()) return;
      const StateIndex<P> whole = std::exchange(parts_[0].whole, {});
      is_packed_ = true;
      for (Id id = 0; id < whole.size(); ++id) {
        std::uint64_t hash = code(whole.view(id));
        add(whole.view(id), hash);
      }
    }
  }

 private:
  static constexpr unsigned min_owners = can_pack ? 4 : 1;

  struct alignas(cache_line) Part {
    std::conditional_t<can_pack, FlatSet<KeyOf<P>>, Nothing> packed;
    std::conditional_t<always_packs, Nothing, StateIndex<P>> whole;
  };

  auto with_table(std::uint64_t hash, const auto& if_packed, const auto& if_whole) const {
    Part& part = parts_[owner(hash)];
    if constexpr (always_packs) {
      return if_packed(part.packed);
    } else if constexpr (can_pack) {
      return is_packed_ ? if_packed(part.packed) : if_whole(part.whole);
    } else {
      return if_whole(part.whole);
    }
  }

  const P& problem_;
  unsigned owners_;
  bool is_packed_ = false;
  Array<Part> shared_parts_;
  /// One thread's parts need no allocation.
  Part own_parts_[min_owners];
  Part* parts_ = own_parts_;
};

template <class P>
using VisitedSet = std::conditional_t<Ranked<P>, RankedSet<P>, HashedSet<P>>;

}  // namespace fewest::detail
