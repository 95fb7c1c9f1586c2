// The successors of a run of states, on their way into the visited set.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "fewest/budget.hpp"
#include "fewest/detail/moves.hpp"
#include "fewest/detail/owned_bytes.hpp"
#include "fewest/detail/storage.hpp"
#include "fewest/detail/visited.hpp"

namespace fewest::detail {

template <class P>
class alignas(cache_line) SuccessorBatch {
 public:
  using State = typename P::State;

  struct Successor {
    State state;
    std::uint64_t code;
  };

  SuccessorBatch() = default;
  explicit SuccessorBatch(Budget& budget)
      : budget_(&budget), successors_(budget), by_owner_(budget), is_new_(budget), ends_(budget) {}

  const List<Successor>& successors() const { return successors_; }
  void clear() {
    successors_.clear();
    owned_ = 0;
  }

  /// Calls produce(emit), and adds and prefetches each state that is emitted.
  template <class Produce>
  void gather(const VisitedSet<P>& visited, Produce&& produce) {
    const auto prefetched_code = [&](const State& state) {
      const std::uint64_t code = visited.code(state);
      visited.prefetch(code);
      return code;
    };
    if constexpr (MayOwnMemory<State>) {
      produce([&](const State& state) {
        if (!reserve_copy(state) || !successors_.resize(successors_.size() + 1)) return;
        // Assigned in place, a state uses the memory of the one that was there before.
        successors_.back().state = state;
        successors_.back().code = prefetched_code(state);
      });
    } else {
      successors_.append([&](auto&& push) {
        produce([&](const State& state) { push({state, prefetched_code(state)}); });
      });
    }
  }

  /// Adds the successors to the set, and keeps those that are new.
  void admit(VisitedSet<P>& visited) {
    successors_.keep_if(
        0, [&](Successor& successor) { return visited.add(successor.state, successor.code); });
  }

  // With threads, `admit` is done in the four steps below.

  void drop_seen(const VisitedSet<P>& visited, std::size_t first) {
    successors_.keep_if(first, [&](const Successor& successor) {
      return !visited.contains(successor.state, successor.code);
    });
  }

  /// A counting sort, which keeps the order within an owner.
  void sort_by_owner(const VisitedSet<P>& visited) {
    if (!by_owner_.resize(successors_.size()) || !is_new_.resize(successors_.size()) ||
        !ends_.resize(visited.owners())) {
      return;
    }
    std::fill(ends_.begin(), ends_.end(), 0);
    for (const Successor& successor : successors_) ++ends_[visited.owner(successor.code)];
    std::size_t begin = 0;
    for (std::size_t& end : ends_) begin += std::exchange(end, begin);
    for (const Successor& successor : successors_)
      by_owner_[ends_[visited.owner(successor.code)]++] = successor;
  }

  FEWEST_FLATTEN void admit_for(unsigned owner, VisitedSet<P>& visited) {
    constexpr std::size_t prefetch_distance = 16;
    const std::size_t begin = owner == 0 ? 0 : ends_[owner - 1];
    const std::size_t end = ends_[owner];
    for (std::size_t at = begin; at < (std::min)(begin + prefetch_distance, end); ++at)
      visited.prefetch(by_owner_[at].code);
    for (std::size_t at = begin; at < end; ++at) {
      if (at + prefetch_distance < end) visited.prefetch(by_owner_[at + prefetch_distance].code);
      is_new_[at] = visited.add(by_owner_[at].state, by_owner_[at].code);
    }
  }

  void keep_admitted(const VisitedSet<P>& visited) {
    std::copy_backward(ends_.begin(), ends_.end() - 1, ends_.end());
    ends_[0] = 0;
    successors_.keep_if(0, [&](Successor& successor) {
      const std::size_t at = ends_[visited.owner(successor.code)]++;
      successor.code = by_owner_[at].code;
      return is_new_[at];
    });
  }

 private:
  bool reserve_copy(const State& state) {
    owned_ += detail::owned_bytes(state);
    if (owned_ <= reserved_) return true;
    if (!budget_->reserve(owned_ - reserved_)) return false;
    reserved_ = owned_;
    return true;
  }

  Budget* budget_ = nullptr;
  /// What the states that were gathered own, and the most that they ever have.
  std::uint64_t owned_ = 0;
  std::uint64_t reserved_ = 0;
  List<Successor> successors_;
  List<Successor> by_owner_;
  /// For each of `by_owner_`.
  List<bool> is_new_;
  /// Where each owner's part of `by_owner_` ends.
  List<std::size_t> ends_;
};

}  // namespace fewest::detail
