#pragma once

#include "fewest/detail/language.hpp"

#include <cstdint>
#include <utility>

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
  std::pair<std::uint32_t, bool> insert(View state) { return index_.insert(state, hash(state)); }
  /// The state's number, or `none`.
  std::uint32_t find(View state) const { return index_.find(state, hash(state)); }
  View operator[](std::uint32_t number) const { return index_.view(number); }
  std::uint32_t size() const { return index_.size(); }
  /// Why there was no room: `bytes` or `overflow`.
  Stop stop() const { return budget_.stop(); }

  void clear() {
    index_ = {space_, budget_};
    budget_.release(budget_.bytes());
  }

 private:
  static std::uint64_t hash(View state) {
    return detail::hash_value(0, state) * detail::golden_ratio;
  }

  Space space_;
  Options no_limits_;
  Budget budget_;
  detail::StateIndex<Space> index_{space_, budget_};
};

}  // namespace fewest
