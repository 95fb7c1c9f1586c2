// Looks for equal states that a search has taken for different ones, because their hashes differ.
//
// The first few states are all compared with each other. Later ones are sorted into classes: for
// each field, the states that agree in all other fields, and one class of all states. A class is
// sampled by its hash, so with all of its members, and each member is compared with a few earlier.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <utility>

#include "fewest/budget.hpp"
#include "fewest/detail/fields.hpp"
#include "fewest/detail/identity.hpp"
#include "fewest/detail/owned_bytes.hpp"
#include "fewest/detail/storage.hpp"

namespace fewest::detail {

/// What it does to a search if equal states are taken for different ones.
enum class Duplicates : std::uint8_t { cost_time, spoil_answer };

/// Only an `==` that the user wrote can disagree with a hash.
template <class P>
concept IsAudited = involves_own_equality<KeyOf<P>>() && !Ranked<P>;

template <class P>
class HashAudit {
 public:
  HashAudit(const P& /*problem*/, Budget& /*budget*/, Duplicates /*duplicates*/) {}
  void observe(const auto& /*state*/, const Evidence& /*evidence*/) {}
};

template <IsAudited P>
class HashAudit<P> {
 public:
  using State = typename P::State;

  HashAudit(const P& problem, Budget& budget, Duplicates duplicates)
      : problem_(problem),
        budget_(budget),
        tolerance_(duplicates == Duplicates::cost_time ? 12 : 0) {}

  /// Is shown each state that the search takes for new.
  void observe(const State& state, const Evidence& evidence) {
    if (tolerance_ == 0 && evidence.has_conflict()) reject();
    if (!classes_.empty()) return classify(state, evidence.hashed);
    if (tolerance_ == 0) {
      for (Witness& earlier : first_) compare(earlier, state);
    }
    if (first_.push(Witness())) keep(first_.back(), state);
    if (first_.size() != first_states) return;
    classes_ = Array<Class>(fields * samples + 1, budget_, Fill::dense_zeros);
    if (classes_.empty()) return;
    for (const Witness& earlier : first_) classify(earlier.state, evidence.hashed);
  }

 private:
  static constexpr std::size_t first_states = 64;
  /// With one field, its class is that of all states.
  static constexpr std::size_t fields = field_count<KeyOf<P>> == 1 ? 0 : field_count<KeyOf<P>>;
  /// How many classes are kept for each field.
  static constexpr std::size_t samples = std::clamp<std::size_t>(2048 / sizeof(State), 2, 128);

  struct Witness {
    State state;
    /// How often the search has found it again.
    unsigned repeats;
    /// The most memory that it has owned.
    std::uint64_t bytes;
  };

  struct Class {
    std::uint64_t hash;
    std::uint64_t members;
    /// The first two members, one that is replaced ever more rarely, and the last.
    Witness witnesses[4];
  };

  void classify(const State& state, FieldSet hashed) {
    join(classes_[fields * samples], state);
    if constexpr (fields != 0) {
      auto hashes = detail::hash_each_field(detail::key_of(problem_, state));
      std::uint64_t sum = 0;
      for (std::size_t field = 0; field < fields; ++field) {
        hashes[field] = (hashed >> field & 1) != 0 ? hashes[field] * (2 * field + 1) : 0;
        sum += hashes[field];
      }
      for (std::size_t field = 0; field < fields; ++field) {
        // Of the classes that share a place, the one with the greatest hash has it.
        const std::uint64_t hash = hash_combine(sum - hashes[field], field);
        Class& sampled = classes_[field * samples + hash % samples];
        if (hash < sampled.hash) continue;
        if (hash > std::exchange(sampled.hash, hash)) sampled.members = 0;
        join(sampled, state);
      }
    }
  }

  void join(Class& sampled, const State& state) {
    const std::uint64_t before = sampled.members++;
    for (std::uint64_t at = 0; at < 4 && at < before; ++at) compare(sampled.witnesses[at], state);
    const bool is_due = before >= 4 && (before & (before - 1)) == 0;
    keep(sampled.witnesses[is_due ? 2 : std::min<std::uint64_t>(before, 3)], state);
  }

  void keep(Witness& witness, const State& state) {
    witness.state = state;
    if constexpr (MayOwnMemory<State>) {
      const std::uint64_t bytes = detail::owned_bytes(witness.state);
      if (bytes > witness.bytes && budget_.reserve(bytes - witness.bytes)) witness.bytes = bytes;
    }
    witness.repeats = 0;
  }

  void compare(Witness& witness, const State& state) const {
    if (detail::same_state(problem_, witness.state, state) && ++witness.repeats > tolerance_) {
      reject();
    }
  }

  [[noreturn]] static void reject() {
    throw std::logic_error(
        "fewest: states that are equal by their operator== have different hashes; give the problem "
        "a `key(state)` that returns just what tells states apart");
  }

  const P& problem_;
  Budget& budget_;
  /// Where duplicates only cost time, a search is ended once they pile up, as it may never end.
  unsigned tolerance_;
  List<Witness> first_{budget_};
  Array<Class> classes_;
};

}  // namespace fewest::detail
