// A list of states that never moves one, with some data beside each. A vector of integers is kept
// as its elements alone, so that it needs no allocation of its own.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

#include "fewest/budget.hpp"
#include "fewest/detail/identity.hpp"
#include "fewest/detail/owned_bytes.hpp"
#include "fewest/detail/storage.hpp"

namespace fewest::detail {

struct Nothing {};

template <class P>
concept IsStoredFlat =
    is_instance<typename P::State, std::vector> && IntegerRun<typename P::State> && !Keyed<P>;

template <class P, class Data = Nothing>
class StateStore {
 public:
  using State = typename P::State;
  using View = const State&;
  using Value = const State&;

  StateStore() = default;
  explicit StateStore(Budget& budget) : entries_(budget), budget_(&budget) {}

  Id size() const { return static_cast<Id>(entries_.size()); }
  Data& data(Id id) const { return entries_[id].data; }
  View view(Id id) const { return entries_[id].state; }
  Value state(Id id) const { return view(id); }
  /// `state` without an allocation. The result may be `scratch`.
  const State& load(Id id, State& /*scratch*/) const { return view(id); }

  /// Puts an equal state in the place of the one that is kept.
  void replace(Id id, const State& equal) {
    detail::release_owned(entries_[id].state, *budget_);
    detail::reserve_owned(entries_[id].state = equal, *budget_);
  }

 protected:
  bool holds(const P& problem, Id id, View sought) const {
    return detail::same_state(problem, view(id), sought);
  }

  bool push(View added) {
    const Id id = size();
    if (!entries_.resize(entries_.size() + 1)) return false;
    entries_[id].state = added;
    if (detail::reserve_owned(entries_[id].state, *budget_)) return true;
    entries_.truncate(id);
    return false;
  }

 private:
  struct Entry {
    State state;
    [[no_unique_address]] Data data;
  };

  BlockList<Entry> entries_;
  Budget* budget_ = nullptr;
};

/// While all states have one length, a state's place follows from its number. From the first of
/// another length on, the places are listed.
template <IsStoredFlat P, class Data>
class StateStore<P, Data> {
 public:
  using State = typename P::State;
  using Element = typename State::value_type;
  using View = std::span<const Element>;
  using Value = State;

  StateStore() = default;
  explicit StateStore(Budget& budget)
      : blocks_(budget), places_(budget), data_(budget), budget_(&budget) {}

  Id size() const { return size_; }
  Data& data(Id id) const { return data_[id]; }

  View view(Id id) const {
    if (id < places_.size()) return places_[id];
    return {blocks_[id >> block_bits_].begin() + (id & ((1U << block_bits_) - 1)) * width_, width_};
  }

  Value state(Id id) const { return State(view(id).begin(), view(id).end()); }

  const State& load(Id id, State& scratch) const {
    const View kept = view(id);
    scratch.assign(kept.begin(), kept.end());
    return scratch;
  }

 protected:
  bool holds(const P& /*problem*/, Id id, View sought) const {
    const View kept = view(id);
    if (kept.size() != sought.size()) return false;
    Element difference = 0;
    for (std::size_t at = 0; at < kept.size(); ++at) difference |= kept[at] ^ sought[at];
    return difference == 0;
  }

  bool push(View added) {
    if (size_ == 0) {
      width_ = added.size();
      block_bits_ = static_cast<unsigned>(std::bit_width(block_size / (width_ + 1)));
    }
    const bool is_listed = places_.size() != 0 || added.size() != width_ || width_ == 0;
    while (is_listed && places_.size() < size_) {
      if (!places_.push(view(static_cast<Id>(places_.size())))) return false;
    }
    if (free_.size() < added.size() &&
        !add_block(is_listed ? (std::max)(block_size, 8 * added.size()) : width_ << block_bits_)) {
      return false;
    }
    if (!std::is_empty_v<Data> && !data_.resize(size_ + std::uint64_t{1})) return false;
    if (is_listed && !places_.push(free_.first(added.size()))) return false;
    std::copy(added.begin(), added.end(), free_.begin());
    free_ = free_.subspan(added.size());
    ++size_;
    return true;
  }

 private:
  static constexpr std::size_t block_size = 8192 / sizeof(Element);

  FEWEST_NOINLINE bool add_block(std::size_t elements) {
    Array<Element> block(elements, *budget_);
    if (block.empty() || !blocks_.push(std::move(block))) return false;
    free_ = {blocks_.back().begin(), elements};
    return true;
  }

  List<Array<Element>> blocks_;
  BlockList<View> places_;
  BlockList<Data> data_;
  std::span<Element> free_;
  std::size_t width_ = 0;
  unsigned block_bits_ = 0;
  Id size_ = 0;
  Budget* budget_ = nullptr;
};

/// A state as it is kept, to which a State converts.
template <class P>
using StateView = typename StateStore<P>::View;

/// A state that was kept, as the problem's members take it.
template <class P>
using StateValue = typename StateStore<P>::Value;

}  // namespace fewest::detail
