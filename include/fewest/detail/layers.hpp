// Breadth-first search, one layer at a time: the core of bfs, bidirectional_bfs and explore.
//
// States are numbered in the order in which a plain queue would find them. A batch of parents is
// expanded, and all of its successors are prefetched, before any is looked up, unless the set is
// small enough to lie in the cache. No parent is stored: a mark for each batch tells which few
// states to expand again to find one.
//
// Threads share a large layer in rounds, and need no locks:
//   1. Each expands runs of parents and drops the successors already seen. The set is only read.
//   2. Each adds what is left to the parts of the set that it owns, in the order of the runs.
//   3. Each appends the new states of its runs to the queue, at the place where they belong.
// So every state gets the number that one thread would give it, and paths are the same too.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "fewest/budget.hpp"
#include "fewest/detail/conclude.hpp"
#include "fewest/detail/hash_audit.hpp"
#include "fewest/detail/storage.hpp"
#include "fewest/detail/successor_batch.hpp"
#include "fewest/detail/visited.hpp"
#include "fewest/team.hpp"

namespace fewest::detail {

template <class P, class Audit = HashAudit<P>>
class Layers {
 public:
  using State = typename P::State;

  /// Without `keep_all`, a state is forgotten once it is expanded, and `trace` cannot be used.
  Layers(const P& problem, Budget& budget, Team& team, Audit& audit, bool keep_all)
      : problem_(problem), budget_(budget), team_(team), audit_(audit), keep_all_(keep_all) {}

  /// Finds the next layer, or at first the starts, and calls is_wanted(state) on each new state.
  /// Stops at the first that is wanted, and pauses once `max_expanded` states are expanded in all.
  /// False unless the layer is complete and not empty.
  template <class IsWanted>
  bool advance(const IsWanted& is_wanted, std::uint64_t max_expanded = unlimited) {
    if (budget_.stopped()) return false;
    if (expanded_ == layer_begin_) layer_begin_ = queue_.size();
    const std::uint64_t end = (std::min)(layer_begin_, max_expanded);
    if (layer_begin_ == 0) {
      expand_serially(is_wanted, [&](auto&& emit) { detail::for_each_start(problem_, emit); });
    }
    while (expanded_ < end && is_running()) {
      const std::uint64_t parent = expanded_;
      const bool is_shared =
          team_.size() > 1 && end - parent >= min_parallel_layer && end >= min_parallel_search;
      std::uint64_t work = 0;
      if (is_shared) {
        expanded_ = (std::min)(end, parent + run_size * runs_per_thread * team_.size());
        expand_in_parallel(parent, expanded_, is_wanted);
      } else if (mark(parent, queue_.size())) {
        expand_serially(is_wanted,
                        [&](auto&& emit) { work = expand_batch(expanded_, end, scratch_, emit); });
      }
      if (wanted_ || !budget_.work(work)) break;
      if (!keep_all_) forget(parent, expanded_);
    }
    return is_running() && !is_paused() && layer_size() != 0;
  }

  bool is_paused() const { return is_running() && expanded_ < layer_begin_; }
  std::uint64_t expanded() const { return expanded_; }
  /// The number of the state at which `advance` stopped because it was wanted.
  std::optional<std::uint64_t> wanted() const { return wanted_; }
  std::uint64_t layer_size() const { return queue_.size() - layer_begin_; }
  std::uint64_t size() const { return queue_.size(); }
  Evidence evidence() const { return visited_.evidence(); }

  State operator[](std::uint64_t number) const {
    State scratch{};
    return load(number, scratch);
  }

  bool contains(const State& state) const { return visited_.contains(state, visited_.code(state)); }

  /// Looks from the last state backwards.
  std::uint64_t last_number_of(const State& state) {
    for (std::uint64_t number = size(); number-- > 0;) {
      if (detail::same_state(problem_, load(number, scratch_), state)) return number;
    }
    reject_path();
  }

  /// Appends a state and its ancestors, back to a start.
  [[nodiscard]] bool trace(std::uint64_t number, List<State>& backwards) {
    for (std::uint64_t mark = marks_.size(); backwards.push(load(number, scratch_));) {
      while (mark > 0 && marks_[mark - 1].first_child > number) --mark;
      if (mark == 0) return true;
      const std::uint64_t child = std::exchange(number, marks_[mark - 1].first_parent);
      while (!detail::leads_to(problem_, load(number, scratch_), backwards.back())) {
        if (++number == child) reject_path();
      }
    }
    return false;
  }

 private:
  using Entry = typename VisitedSet<P>::Entry;

  /// Enough parents to keep the memory busy, and few enough that their successors stay in the
  /// cache.
  static constexpr std::uint64_t batch_size = 64;
  /// A batch ends early after this much, so that limits hold where a state has very many moves.
  static constexpr std::uint64_t batch_work = 4096;
  static constexpr std::uint64_t run_size = 1024;
  static constexpr std::uint64_t runs_per_thread = 8;

  struct Mark {
    std::uint64_t first_parent;
    std::uint64_t first_child;
  };

  struct Run {
    SuccessorBatch<P> batch;
    std::uint64_t first_child = 0;
    std::optional<std::uint64_t> wanted;
  };

  bool is_running() const { return !wanted_ && !budget_.stopped(); }

  const State& load(std::uint64_t number, State& scratch) const {
    return visited_.load(queue_[number], scratch);
  }

  /// Calls emit(next) for the successors of a batch, and moves `parent` past it. Returns the work.
  std::uint64_t expand_batch(std::uint64_t& parent, std::uint64_t end, State& scratch,
                             const auto& emit) const {
    const auto batch = queue_.run(parent, (std::min)(end, parent + batch_size));
    std::uint64_t work = 0;
    auto at = batch.begin();
    for (; at != batch.end() && work < batch_work; ++at) {
      Argument<State> state = visited_.load(*at, scratch);
      work += detail::for_each_move(problem_, state,
                                    [&](const auto& /*move*/, const State& next) { emit(next); });
    }
    parent += static_cast<std::uint64_t>(at - batch.begin());
    return work;
  }

  bool mark(std::uint64_t first_parent, std::uint64_t first_child) {
    return !keep_all_ || marks_.push({first_parent, first_child});
  }

  void forget(std::uint64_t begin, std::uint64_t end) {
    for (; begin < end; ++begin) detail::release_owned(queue_[begin], budget_);
    queue_.forget_before(end);
  }

  /// Calls produce(emit), and queues each state that is emitted and new.
  template <class IsWanted, class Produce>
  void expand_serially(const IsWanted& is_wanted, const Produce& produce) {
    const std::uint64_t first = queue_.size();
    visited_.settle();
    queue_.append([&](auto&& push) {
      const auto keep = [&](Entry entry) {
        if (detail::reserve_owned(entry, budget_)) push(std::move(entry));
      };
      if (visited_.fits_cache(first)) {
        const auto add = visited_.cached_adder();
        produce([&](const State& state) {
          if (std::uint64_t place = 0; add(state, place)) keep(visited_.entry(state, place));
        });
      } else {
        batch_.gather(visited_, produce);
        batch_.admit(visited_);
        for (const auto& successor : batch_.successors())
          keep(visited_.entry(successor.state, successor.code));
        batch_.clear();
      }
    });
    const std::uint64_t found = queue_.size() - first;
    queue_.truncate(first + (budget_.stopped() ? 0 : (std::min)(found, budget_.states_left())));
    for (std::uint64_t number = first, end = queue_.size(); number < end; ++number) {
      const State& state = load(number, scratch_);
      if (is_wanted(state)) {
        wanted_ = number;
        break;
      }
      audit_.observe(state, evidence());
    }
    count_found(first, found);
  }

  template <class IsWanted>
  void expand_in_parallel(std::uint64_t begin, std::uint64_t end, const IsWanted& is_wanted) {
    if (runs_.empty()) {
      runs_ = Array<Run>(runs_per_thread * team_.size(), budget_);
      for (Run& run : runs_) run.batch = SuccessorBatch<P>(budget_);
    }
    visited_.settle();
    const std::uint64_t runs = (end - begin + run_size - 1) / run_size;
    share(runs, [&](std::uint64_t run) {
      const std::uint64_t parent = begin + run * run_size;
      gather_unseen(runs_[run].batch, parent, (std::min)(parent + run_size, end));
    });
    share(visited_.owners(), [&](std::uint64_t owner) {
      for (std::uint64_t run = 0; run < runs; ++run) {
        runs_[run].batch.admit_for(static_cast<unsigned>(owner), visited_);
      }
    });
    share(runs, [&](std::uint64_t run) { runs_[run].batch.keep_admitted(visited_); });

    const std::uint64_t first = queue_.size();
    std::uint64_t found = 0;
    for (std::uint64_t run = 0; run < runs && !budget_.stopped(); ++run) {
      runs_[run].first_child = first + found;
      mark(begin + run * run_size, first + found);
      found += runs_[run].batch.successors().size();
    }
    if (!extend_queue(found)) return;
    team_.for_each(runs, [&](std::uint64_t run, unsigned /*member*/) {
      runs_[run].wanted = enqueue(runs_[run].batch, runs_[run].first_child, is_wanted);
    });
    for (std::uint64_t run = 0; run < runs && !wanted_; ++run) wanted_ = runs_[run].wanted;
    if constexpr (IsAudited<P>) {
      for (std::uint64_t number = first; number < wanted_.value_or(size()) && !budget_.stopped();
           ++number) {
        audit_.observe(load(number, scratch_), evidence());
      }
    }
    count_found(first, found);
  }

  /// A step is skipped once memory was refused to the one before it.
  template <class Job>
  void share(std::uint64_t tasks, const Job& job) {
    team_.for_each(tasks, [&](std::uint64_t task, unsigned /*member*/) {
      if (!budget_.stopped()) job(task);
    });
  }

  void gather_unseen(SuccessorBatch<P>& batch, std::uint64_t parent, std::uint64_t end) const {
    batch.clear();
    State scratch{};
    for (std::uint64_t work = 0; parent < end;) {
      const std::size_t before = batch.successors().size();
      batch.gather(visited_,
                   [&](auto&& emit) { work += expand_batch(parent, end, scratch, emit); });
      batch.drop_seen(visited_, before);
      const bool is_due = work >= batch_work || parent == end;
      if (is_due && !budget_.spend_shared(0, std::exchange(work, 0))) return;
    }
    batch.sort_by_owner(visited_);
  }

  /// Makes places for as many of the states found as the limit on states allows.
  bool extend_queue(std::uint64_t found) {
    return !budget_.stopped() &&
           queue_.resize(queue_.size() + (std::min)(found, budget_.states_left()));
  }

  template <class IsWanted>
  std::optional<std::uint64_t> enqueue(const SuccessorBatch<P>& batch, std::uint64_t number,
                                       const IsWanted& is_wanted) const {
    const std::uint64_t end = queue_.size();
    for (const auto& successor : batch.successors()) {
      if (number >= end) break;
      queue_[number] = visited_.entry(successor.state, successor.code);
      if (!detail::reserve_owned(queue_[number], budget_)) break;
      if (is_wanted(successor.state)) return number;
      ++number;
    }
    return std::nullopt;
  }

  /// States after the wanted one do not count, so nothing depends on the size of a batch.
  void count_found(std::uint64_t first, std::uint64_t found) {
    if (wanted_) queue_.truncate(*wanted_ + 1);
    if (!budget_.spend(wanted_ ? queue_.size() - first : found)) wanted_.reset();
  }

  const P& problem_;
  Budget& budget_;
  Team& team_;
  Audit& audit_;
  bool keep_all_;
  VisitedSet<P> visited_{problem_, budget_, team_.size()};
  BlockList<Entry> queue_{budget_};
  BlockList<Mark> marks_{budget_};
  SuccessorBatch<P> batch_{budget_};
  Array<Run> runs_;
  State scratch_{};
  std::uint64_t expanded_ = 0;
  std::uint64_t layer_begin_ = 0;
  std::optional<std::uint64_t> wanted_;
};

}  // namespace fewest::detail
