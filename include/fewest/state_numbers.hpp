#pragma once

#include "fewest/detail/language.hpp"

#include <cstdint>
#include <optional>
#include <utility>

#include "fewest/detail/hash_audit.hpp"
#include "fewest/detail/state_index.hpp"

namespace fewest {

/// Numbers states from 0 in the order in which they come, for a search of your own. Vectors of
/// integers go in and come out as spans. A state that is kept never moves.
template <class T>
class StateNumbers {
  struct Space {
    using State = T;
  };

 public:
  using View = detail::StateView<Space>;
  static constexpr std::uint32_t none = detail::no_id;

  StateNumbers() : budget_(no_limits_) {}
  /// Charges its memory to `shared`, which must outlive it. A refusal does not stop that budget.
  explicit StateNumbers(Budget& shared) : budget_(no_limits_, &shared) {}

  /// The state's number, and whether it is new. The number is `none` where there is no room.
  std::pair<std::uint32_t, bool> insert(View state) {
    const auto numbered = index_.insert(state);
    if (numbered.second) audit_->observe(state, index_.evidence());
    return numbered;
  }
  /// The state's number, or `none`.
  std::uint32_t find(View state) const { return index_.find(state); }
  View operator[](std::uint32_t number) const { return index_.view(number); }
  std::uint32_t size() const { return index_.size(); }
  /// Why there was no room: `bytes` or `overflow`.
  Stop stop() const { return budget_.stop(); }

  void clear() {
    index_ = {space_, budget_};
    audit_.emplace(space_, budget_, detail::Duplicates::spoil_answer);
    budget_.release(budget_.bytes());
  }

 private:
  Space space_;
  Options no_limits_;
  Budget budget_;
  detail::StateIndex<Space> index_{space_, budget_};
  std::optional<detail::HashAudit<Space>> audit_{std::in_place, space_, budget_,
                                                 detail::Duplicates::spoil_answer};
};

}  // namespace fewest
