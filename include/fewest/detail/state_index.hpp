// Numbers states in the order in which they come, and keeps some data beside each.
//
// The states lie in a StateStore. A table with linear probing holds, in each 64-bit slot, the high
// half of a state's hash and the state's number plus one. So a probe reads a state only when it
// is nearly sure to match, and growing reads none.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "fewest/budget.hpp"
#include "fewest/detail/identity.hpp"
#include "fewest/detail/state_store.hpp"
#include "fewest/detail/storage.hpp"

namespace fewest::detail {

template <class P, class Data = Nothing>
class StateIndex : public StateStore<P, Data> {
 public:
  StateIndex() = default;
  StateIndex(const P& problem, Budget& budget)
      : StateStore<P, Data>(budget), problem_(&problem), budget_(&budget) {}

  void prefetch(std::uint64_t hash) const {
    if (!slots_.empty()) detail::prefetch(&slots_[hash >> shift_]);
  }

  /// The state's number, or `no_id`.
  Id find(StateView<P> state, std::uint64_t hash) const {
    return slots_.empty() ? no_id : id_in(slots_[probe(state, hash)]);
  }

  /// The state's number, and whether it is new. The caller sets a new state's data. `no_id` where
  /// there is no room, or the state is new and `is_wanted()` is false.
  template <class IsWanted = std::true_type>
  std::pair<Id, bool> insert(StateView<P> state, std::uint64_t hash,
                             const IsWanted& is_wanted = {}) {
    if (this->size() == room_ && !grow()) return {no_id, false};
    std::uint64_t& slot = slots_[probe(state, hash)];
    if (slot != 0) return {id_in(slot), false};
    if (!is_wanted() || !this->push(state)) return {no_id, false};
    slot = (hash >> 32 << 32) | this->size();
    return {this->size() - 1, true};
  }

  bool contains(StateView<P> state, std::uint64_t hash) const { return find(state, hash) != no_id; }
  bool add(StateView<P> state, std::uint64_t hash) { return insert(state, hash).second; }

 private:
  static constexpr unsigned first_bits = 8;

  static Id id_in(std::uint64_t slot) { return static_cast<Id>(slot) - 1; }

  /// The slot that holds the state, or the empty one where it belongs.
  std::size_t probe(StateView<P> state, std::uint64_t hash) const {
    for (auto at = static_cast<std::size_t>(hash >> shift_);; at = (at + 1) & (slots_.size() - 1)) {
      const std::uint64_t slot = slots_[at];
      if (slot == 0) return at;
      if ((slot ^ hash) >> 32 != 0) continue;
      if (this->holds(*problem_, id_in(slot), state)) return at;
    }
  }

  FEWEST_NOINLINE bool grow() {
    if (shift_ == 32) return budget_->halt(Stop::overflow);
    // A small table grows fourfold: it is the growing that costs there, and not the memory.
    const unsigned shift = slots_.empty() ? shift_ : shift_ - (shift_ > 50 ? 2 : 1);
    Array<std::uint64_t> larger(std::uint64_t{1} << (64 - shift), *budget_, Fill::dense_zeros);
    if (larger.empty()) return false;
    for (const std::uint64_t slot : slots_) {
      if (slot == 0) continue;
      std::uint64_t at = slot >> shift;
      while (larger[at] != 0) at = (at + 1) & (larger.size() - 1);
      larger[at] = slot;
    }
    slots_ = std::move(larger);
    shift_ = shift;
    room_ = static_cast<Id>(slots_.size() / 4 * 3);
    return true;
  }

  const P* problem_ = nullptr;
  Budget* budget_ = nullptr;
  Array<std::uint64_t> slots_;
  unsigned shift_ = 64 - first_bits;
  Id room_ = 0;
};

}  // namespace fewest::detail
