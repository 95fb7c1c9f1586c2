// Numbers states in the order in which they come, and keeps some data beside each.
//
// The states lie in a StateStore. A table with linear probing holds, in each 64-bit slot, the high
// half of a state's hash and the state's number plus one. So a probe reads a state only when it
// is nearly sure to match, and growing reads none.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "fewest/budget.hpp"
#include "fewest/detail/fields.hpp"
#include "fewest/detail/identity.hpp"
#include "fewest/detail/state_store.hpp"
#include "fewest/detail/storage.hpp"

namespace fewest::detail {

/// Finds the numbers that were filed under a hash.
class IdTable {
 public:
  IdTable() = default;
  explicit IdTable(Budget& budget) : budget_(&budget) {}

  void prefetch(std::uint64_t hash) const {
    if (!slots_.empty()) detail::prefetch(&slots_[hash >> shift_]);
  }

  /// The first number under the hash for which `matches(id)` holds, or `no_id`.
  Id find(std::uint64_t hash, const auto& matches) const {
    return slots_.empty() ? no_id : id_in(probe(hash, matches));
  }

  /// As `find`, but where nothing matches it files `make_id()`, unless that is `no_id`.
  std::pair<Id, bool> insert(std::uint64_t hash, const auto& matches, const auto& make_id) {
    if (room_ == 0 && !grow()) return {no_id, false};
    std::uint64_t& slot = probe(hash, matches);
    if (slot != 0) return {id_in(slot), false};
    const Id id = make_id();
    if (id == no_id) return {no_id, false};
    slot = (hash >> 32 << 32) | (id + 1);
    --room_;
    return {id, true};
  }

 private:
  static constexpr unsigned first_bits = 8;

  static Id id_in(std::uint64_t slot) { return static_cast<Id>(slot) - 1; }

  /// The slot that matches, or the empty one at the end of the search.
  std::uint64_t& probe(std::uint64_t hash, const auto& matches) const {
    for (auto at = static_cast<std::size_t>(hash >> shift_);; at = (at + 1) & (slots_.size() - 1)) {
      std::uint64_t& slot = slots_[at];
      if (slot == 0 || ((slot ^ hash) >> 32 == 0 && matches(id_in(slot)))) return slot;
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
    room_ = (larger.size() - slots_.size()) / 4 * 3;
    slots_ = std::move(larger);
    shift_ = shift;
    return true;
  }

  Budget* budget_ = nullptr;
  Array<std::uint64_t> slots_;
  unsigned shift_ = 64 - first_bits;
  std::size_t room_ = 0;
};

template <class P, class Data = Nothing>
class StateIndex : public StateStore<P, Data> {
 public:
  StateIndex() = default;
  StateIndex(const P& problem, Budget& budget)
      : StateStore<P, Data>(budget), problem_(&problem), budget_(&budget), table_(budget) {}

  /// A learned hash has the count of lessons as its low half, which shows when it is out of date.
  std::uint64_t hash(const auto& state) const {
    if constexpr (LearnsHash<P>) {
      return hash_of_fields(state, evidence_.hashed) >> 32 << 32 | lessons_;
    } else {
      return detail::hash_of(*problem_, state);
    }
  }

  void prefetch(std::uint64_t hash) const { table_.prefetch(hash); }

  /// The state's number, or `no_id`.
  Id find(const auto& state) const { return find(state, hash(state)); }
  Id find(StateView<P> state, std::uint64_t known_hash) const {
    Id found = no_id;
    for_each_hash(state, known_hash, [&](std::uint64_t filed) {
      if (found != no_id) return;
      found = table_.find(filed, [&](Id id) { return this->holds(*problem_, id, state); });
    });
    return found;
  }

  /// The state's number, and whether it is new. The caller sets a new state's data. `no_id` where
  /// there is no room, or the state is new and `is_wanted()` is false.
  std::pair<Id, bool> insert(const auto& state) { return insert(state, hash(state)); }
  template <class IsWanted = std::true_type>
  std::pair<Id, bool> insert(StateView<P> state, std::uint64_t known_hash,
                             const IsWanted& is_wanted = {}) {
    const auto add = [&] { return is_wanted() && this->push(state) ? this->size() - 1 : no_id; };
    if constexpr (LearnsHash<P>) {
      if (const Id found = find_and_learn(state, known_hash); found != no_id) return {found, false};
      const Id id = budget_->stopped() ? no_id : add();
      if (id != no_id) file(id, known_hash);
      return {id, id != no_id};
    } else {
      return table_.insert(
          known_hash, [&](Id id) { return this->holds(*problem_, id, state); }, add);
    }
  }

  const Evidence& evidence() const { return evidence_; }

 private:
  std::uint64_t hash_of_fields(StateView<P> state, FieldSet fields) const {
    return detail::hash_fields(detail::key_of(*problem_, state), fields);
  }

  /// Calls visit(hash) for each hash under which the state is filed.
  void for_each_hash([[maybe_unused]] StateView<P> state, std::uint64_t known_hash,
                     const auto& visit) const {
    if constexpr (LearnsHash<P>) {
      visit(static_cast<std::uint32_t>(known_hash) == lessons_ ? known_hash : hash(state));
      for (FieldSet left = evidence_.guessed; left != 0; left &= left - 1) {
        const int guess = std::countr_zero(left);
        visit(hash_of_fields(state, ~(evidence_.ignored | FieldSet{1} << guess)) ^
              (left * golden_ratio));
      }
    } else {
      visit(known_hash);
    }
  }

  void file(Id id, std::uint64_t known_hash) {
    for_each_hash(this->view(id), known_hash, [&](std::uint64_t filed) {
      table_.insert(filed, [](Id /*other*/) { return false; }, [&] { return id; });
    });
  }

  Id find_and_learn(StateView<P> state, std::uint64_t known_hash) {
    if (is_settled<P>(evidence_)) return find(state, known_hash);
    Evidence learned = evidence_;
    const Id found = find_and_note(state, known_hash, learned);
    if (learned != evidence_) file_anew(learned);
    return found;
  }

  /// A copy of this at each `emit` makes a search slow to compile, and no faster.
  FEWEST_NOINLINE Id find_and_note(StateView<P> state, std::uint64_t known_hash,
                                   Evidence& learned) const {
    std::uint64_t collisions = 0;
    Id found = no_id;
    const auto matches = [&](Id id) {
      const FieldSet differing = detail::differing_fields(detail::key_of(*problem_, this->view(id)),
                                                          detail::key_of(*problem_, state));
      if (this->holds(*problem_, id, state)) {
        learned.note_equal(differing);
        return true;
      }
      learned.note_unequal(differing, ++collisions);
      return false;
    };
    for_each_hash(state, known_hash, [&](std::uint64_t filed) {
      if (found == no_id) found = table_.find(filed, matches);
    });
    return found;
  }

  /// After a wrong guess the states that are kept have more to teach, and it then begins again.
  FEWEST_NOINLINE void file_anew(Evidence learned) {
    for (Id id = 0; id < this->size() && !budget_->stopped(); ++id) {
      if (learned != evidence_) {
        evidence_ = learned;
        ++lessons_;
        table_ = IdTable(*budget_);
        id = 0;
      }
      const std::uint64_t new_hash = hash(this->view(id));
      find_and_note(this->view(id), new_hash, learned);
      file(id, new_hash);
    }
  }

  const P* problem_ = nullptr;
  Budget* budget_ = nullptr;
  IdTable table_;
  /// A hash that is not learned is taken to cover every field.
  Evidence evidence_{LearnsHash<P> ? 0 : ~FieldSet{0}};
  std::uint32_t lessons_ = 0;
};

}  // namespace fewest::detail
