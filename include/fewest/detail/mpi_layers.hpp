// Breadth-first search over processes, one layer at a time.
//
// Each state has one owner, who alone remembers and expands it. A layer takes rounds: every process
// expands states until a box for some owner is full, all meet and swap boxes, and each adds what it
// received to its own visited set. So the buffers have a fixed size, however large the layer.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "fewest/detail/conclude.hpp"
#include "fewest/detail/layers.hpp"
#include "fewest/detail/mpi_peers.hpp"
#include "fewest/detail/storage.hpp"
#include "fewest/detail/visited.hpp"

namespace fewest::detail {

/// One process's share of a problem, as its visited set sees it.
///
/// Hashed states are dealt out by hash. Ranks are dealt out in blocks: of each row of `peers`
/// blocks every process gets one, so its bitmap has no gaps, and the rows are rotated at random,
/// so no pattern in the ranks can burden one process.
template <class P>
struct LocalProblem : SameStates<P> {
  using State = typename P::State;
  using SameStates<P>::problem;
  static constexpr std::uint64_t block = 512;

  std::uint64_t peers;
  /// Where the hash must be learned: fields that are known to matter.
  FieldSet shared_fields = 0;

  std::size_t owner(const State& state) const {
    if constexpr (Ranked<P>) {
      const std::uint64_t number = whole_rank(state) / block;
      const std::uint64_t place = number % peers + scatter(number / peers);
      return static_cast<std::size_t>(place < peers ? place : place - peers);
    } else if constexpr (LearnsHash<P>) {
      return static_cast<std::size_t>(
          scatter(detail::hash_fields(detail::key_of(problem, state), shared_fields)));
    } else {
      return static_cast<std::size_t>(scatter(detail::hash_of(problem, state)));
    }
  }

  std::uint64_t rank_count() const
    requires Ranked<P>
  {
    return (static_cast<std::uint64_t>(problem.rank_count()) / block / peers + 1) * block;
  }

  std::uint64_t rank(const State& state) const
    requires Ranked<P>
  {
    const std::uint64_t whole = whole_rank(state);
    return whole / block / peers * block + whole % block;
  }

 private:
  std::uint64_t whole_rank(const State& state) const {
    return detail::rank_of(problem, state, static_cast<std::uint64_t>(problem.rank_count()));
  }

  /// Below `peers`.
  std::uint64_t scatter(std::uint64_t value) const {
    return (hash_combine(0, value) * golden_ratio >> 32) * peers >> 32;
  }
};

template <class P>
class DistributedLayers {
 public:
  using State = typename P::State;

  /// Without `keep_all`, a state is forgotten once it is expanded, and only the last layer is left.
  DistributedLayers(const P& problem, Budget& budget, Peers& peers, bool keep_all,
                    Duplicates duplicates)
      : problem_(problem),
        budget_(budget),
        peers_(peers),
        keep_all_(keep_all),
        audit_(problem, budget, duplicates) {
    for (List<State>& box : outboxes_) box = List<State>(budget);
    peers.attempt([&] {
      if constexpr (LearnsHash<P> && !Ranked<P>)
        local_.shared_fields = fields_that_matter(duplicates);
      visited_.emplace(local_, budget, 1);
    });
  }

  /// Finds the next layer, or at first the starts, and calls on_new(state) on each state's owner.
  /// Gives its size over all processes: 0 when the search is over, or was stopped.
  template <class OnNew>
  std::uint64_t advance(const OnNew& on_new) {
    const std::uint64_t before = found_;
    const std::uint64_t end = queue_.size();
    std::uint64_t parent = ends_.size() < 2 ? 0 : ends_[ends_.size() - 2];
    if (ends_.empty()) peers_.attempt([&] { post_starts(); });
    for (bool is_busy = true; is_busy;) {
      peers_.attempt([&] { parent = post_successors(parent, end); });
      if (!swap_boxes(parent < end, is_busy)) return 0;
      peers_.attempt([&] { admit_boxes(on_new); });
    }
    ends_.push(queue_.size());
    // The first meeting adds up the states, and the second hears of a limit that they passed.
    if (!peers_.meet_with({.found = std::exchange(unreported_, 0)})) return 0;
    spend_found();
    return peers_.meet_with({}) ? found_ - before : 0;
  }

  /// Over all processes, as of the last meeting.
  std::uint64_t found() const { return found_; }

  /// Of the states at a depth that pass, the one with the least hash, so that the choice does not
  /// depend on the number of processes. All of them get it.
  template <class Passes>
  std::optional<State> choose(std::size_t depth, const Passes& passes) {
    Peers::Note best;
    State chosen{};
    peers_.attempt([&] {
      for (std::uint64_t at = depth == 0 ? 0 : ends_[depth - 1]; at < ends_[depth]; ++at) {
        if (!budget_.work()) return;
        if (!passes(queue_[at])) continue;
        const std::uint64_t hash = detail::hash_of(problem_, queue_[at]);
        if (best.flag && hash >= best.number) continue;
        best = {.number = hash, .flag = true};
        chosen = queue_[at];
      }
    });
    if (!peers_.meet_with(best)) return std::nullopt;
    const auto& notes = peers_.heard();
    const auto winner =
        std::min_element(notes.begin(), notes.end(), [](const auto& one, const auto& other) {
          return one.flag != other.flag ? one.flag : one.number < other.number;
        });
    if (!winner->flag) return std::nullopt;
    peers_.broadcast(static_cast<std::size_t>(winner - notes.begin()), &chosen, sizeof chosen);
    return chosen;
  }

 private:
  /// For all of one process's boxes together.
  static constexpr std::size_t round_bytes = 1 << 19;
  static constexpr std::size_t min_box_size = 256;
  static constexpr std::uint64_t parents_per_round = 1 << 16;
  static constexpr std::size_t prefetch_distance = 32;

  /// Every process makes the same small search, so all come to deal out the states alike.
  FieldSet fields_that_matter(Duplicates duplicates) const {
    Budget budget(
        Options{.max_states = std::min<std::uint64_t>(4096, budget_.options().max_states)});
    Team team(1);
    HashAudit<P> audit(problem_, budget, duplicates);
    const auto is_last = [&]([[maybe_unused]] const State& state) {
      if constexpr (Problem<P>)
        return duplicates == Duplicates::cost_time && problem_.is_goal(state);
      return false;
    };
    Layers<P> layers(problem_, budget, team, audit, false);
    for (std::uint64_t depth = 0; depth <= budget_.max_cost() && layers.advance(is_last); ++depth) {
    }
    return layers.evidence().hashed & ~layers.evidence().guessed;
  }

  void post_starts() {
    detail::for_each_start(problem_, [&](const State& state) {
      if (local_.owner(state) == peers_.self()) outboxes_[peers_.self()].push(state);
    });
  }

  /// Returns the first parent that is left for a later round.
  FEWEST_FLATTEN std::uint64_t post_successors(std::uint64_t parent, std::uint64_t end) {
    end = (std::min)(end, parent + parents_per_round);
    bool is_full = fullest_box() >= box_size_;
    for (; parent < end && !is_full; ++parent) {
      detail::for_each_move(problem_, queue_[parent], [&](const auto& /*move*/, const State& next) {
        List<State>& box = outboxes_[local_.owner(next)];
        box.push(next);
        is_full = is_full || box.size() >= box_size_;
      });
    }
    if (!keep_all_) queue_.forget_before(parent);
    return parent;
  }

  std::size_t fullest_box() const {
    std::size_t most = 0;
    for (const List<State>& box : outboxes_) most = (std::max)(most, box.size());
    return most;
  }

  /// What does not fit in the receiver's box waits for the next round.
  std::size_t parcel_size(std::size_t peer) const {
    return outboxes_.empty() || peer == peers_.self()
               ? 0
               : (std::min)(outboxes_[peer].size(), box_size_);
  }

  bool swap_boxes(bool has_parents, bool& is_anyone_busy) {
    const bool is_busy = has_parents || fullest_box() > box_size_;
    const std::uint64_t found = std::exchange(unreported_, 0);
    if (!peers_.meet(
            [&](std::size_t peer) { return Peers::Note{parcel_size(peer), found, is_busy}; })) {
      return false;
    }
    is_anyone_busy = false;
    for (std::size_t peer = 0; peer < peers_.size(); ++peer) {
      const Peers::Note& note = peers_.heard()[peer];
      is_anyone_busy = is_anyone_busy || note.flag;
      peers_.receive(peer, &inboxes_[peer * box_size_], note.number * sizeof(State));
      const std::size_t size = parcel_size(peer);
      peers_.send(peer, outboxes_[peer].end() - size, size * sizeof(State));
      outboxes_[peer].truncate(outboxes_[peer].size() - size);
    }
    peers_.finish_transfers();
    spend_found();
    return true;
  }

  void spend_found() {
    std::uint64_t found = 0;
    for (const Peers::Note& note : peers_.heard()) found += note.found;
    found_ += found;
    peers_.attempt([&] { static_cast<void>(budget_.spend(found) && budget_.poll()); });
  }

  template <class OnNew>
  void admit_boxes(const OnNew& on_new) {
    List<State>& own = outboxes_[peers_.self()];
    admit(own.begin(), own.size(), on_new);
    own.clear();
    for (std::size_t peer = 0; peer < peers_.size(); ++peer) {
      admit(&inboxes_[peer * box_size_], peers_.heard()[peer].number, on_new);
    }
  }

  /// Each state is prefetched `prefetch_distance` states ahead of its turn.
  template <class OnNew>
  FEWEST_FLATTEN void admit(State* states, std::size_t size, const OnNew& on_new) {
    VisitedSet<LocalProblem<P>>& visited = *visited_;
    visited.settle();
    std::uint64_t codes[prefetch_distance];
    const auto prepare = [&](std::size_t at) {
      if (at < size) visited.prefetch(codes[at % prefetch_distance] = visited.code(states[at]));
    };
    for (std::size_t at = 0; at < prefetch_distance; ++at) prepare(at);
    std::size_t kept = 0;
    for (std::size_t at = 0; at < size; ++at) {
      const State state = states[at];
      std::uint64_t code = codes[at % prefetch_distance];
      prepare(at + prefetch_distance);
      states[kept] = state;
      kept += visited.add(state, code) ? 1 : 0;
    }
    unreported_ += kept;
    for (std::size_t at = 0; at < kept && queue_.push(states[at]); ++at) {
      on_new(states[at]);
      audit_.observe(states[at], visited.evidence());
    }
  }

  const P& problem_;
  Budget& budget_;
  Peers& peers_;
  bool keep_all_;
  LocalProblem<P> local_{{problem_}, peers_.size()};
  HashAudit<P> audit_;
  std::optional<VisitedSet<LocalProblem<P>>> visited_;
  BlockList<State> queue_{budget_};
  /// Where each layer ends in the queue.
  List<std::uint64_t> ends_{budget_};
  std::size_t box_size_ = (std::max)(round_bytes / sizeof(State) / peers_.size(), min_box_size);
  Array<List<State>> outboxes_{peers_.size(), budget_};
  Array<State> inboxes_{peers_.size() * box_size_, budget_};
  std::uint64_t found_ = 0;
  /// States found here that the others have not yet heard of.
  std::uint64_t unreported_ = 0;
};

}  // namespace fewest::detail
