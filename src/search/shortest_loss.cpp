#include "search/shortest_loss.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "fewest/greedy.hpp"
#include "fewest/state_numbers.hpp"

namespace fewest::search {
namespace {

/// A state of a layer may first have so many states expanded for it, and then ever more, so that
/// one that is hard to decide does not hide a loss that is easy to prove.
constexpr std::uint64_t first_effort = 256;
constexpr std::uint64_t effort_growth = 8;

enum class Fate : std::uint8_t { unknown, live, dead };

/// What is known of the states that were asked about, and of those on their ways to a win.
class Fates {
 public:
  Fates(const Space& space, Budget& budget)
      : space_(space), budget_(budget), numbers_(budget), fates_(budget) {}

  std::uint32_t number_of(const State& state) {
    const auto [number, is_new] = number_state(numbers_, state);
    if (!is_new) return number;
    charge_states(budget_, 1);
    fates_.push_back(space_.is_goal(state) ? Fate::live
                     : space_.guess(state) ? Fate::unknown
                                           : Fate::dead);
    return number;
  }

  State state(std::uint32_t number) const {
    return {numbers_[number].begin(), numbers_[number].end()};
  }

  /// Unknown if that takes more than `effort` expansions.
  Fate decide(std::uint32_t number, std::uint64_t effort) {
    if (fates_[number] != Fate::unknown || effort == 0) return fates_[number];
    const WayToLife way(*this, state(number));
    if (leads_to_live_state(way.start())) return fates_[number] = Fate::live;
    GreedySearch<SpaceProblem> search(SpaceProblem{&way, &Space::guess}, budget_);
    if (!search.advance(effort)) return Fate::unknown;
    const auto found = search.result();
    if (found.stop != Stop::none) throw LimitReached{found.stop};
    for (const auto& step : found.path) {
      const std::uint32_t passed = number_of(step.state);
      fates_[passed] = Fate::live;
    }
    if (!found.found()) mark_dead_from(number);
    return fates_[number] = found.found() ? Fate::live : Fate::dead;
  }

 private:
  /// The space from another start, in which every state that is known to be live is a goal.
  class WayToLife final : public Space {
   public:
    WayToLife(const Fates& fates, State from) : fates_(fates), from_(std::move(from)) {}

    Features features() const override { return space_.features(); }
    State start() const override { return from_; }
    bool is_goal(const State& state) const override {
      return fates_.known(state) == Fate::live || space_.is_goal(state);
    }
    void successors(const State& state, const Emit& emit) const override {
      space_.successors(state, emit);
    }
    std::optional<Length> guess(const State& state) const override {
      const Fate fate = fates_.known(state);
      if (fate == Fate::live) return 0;
      const std::optional<Length> rest = fate == Fate::dead ? std::nullopt : space_.guess(state);
      return rest ? std::optional(*rest + 1) : rest;
    }

   private:
    const Fates& fates_;
    const Space& space_ = fates_.space_;
    State from_;
  };

  /// Most moves can be undone, and to see that costs less than to set up a search.
  bool leads_to_live_state(const State& from) const {
    bool leads = false;
    space_.successors(from, [&](Label /*move*/, const State& next, Length /*length*/) {
      charge_steps(budget_, 1);
      leads = leads || known(next) == Fate::live;
    });
    return leads;
  }

  /// All that follows from a dead state is dead, and need not be searched again.
  void mark_dead_from(std::uint32_t number) {
    for (Vector<std::uint32_t> waiting(1, number, budget_); !waiting.empty();) {
      const State from = state(waiting.back());
      waiting.pop_back();
      space_.successors(from, [&](Label /*move*/, const State& next, Length /*length*/) {
        charge_steps(budget_, 1);
        const std::uint32_t after = number_of(next);
        if (std::exchange(fates_[after], Fate::dead) == Fate::unknown) waiting.push_back(after);
      });
    }
  }

  Fate known(const State& state) const {
    const std::uint32_t number = numbers_.find(state);
    return number == StateNumbers<State>::none ? Fate::unknown : fates_[number];
  }

  const Space& space_;
  Budget& budget_;
  StateNumbers<State> numbers_;
  Vector<Fate> fates_;
};

class LossSearch {
 public:
  LossSearch(const Space& space, const CountsAsLoss& counts, Budget& budget)
      : space_(space), counts_(counts), budget_(budget) {}

  std::optional<Path> run() {
    const std::uint32_t start = fates_.number_of(space_.start());
    if (fates_.decide(start, unlimited) == Fate::dead) return std::nullopt;
    enqueue({0, 0, start});
    for (std::size_t begin = 0; begin < queue_.size();) {
      const std::size_t end = queue_.size();
      for (; begin < end; ++begin) expand(static_cast<std::uint32_t>(begin));
      if (const std::optional<Arc> fatal = find_fatal_move()) return path_through(*fatal);
    }
    return std::nullopt;
  }

 private:
  /// From a place in the queue to a state's number.
  struct Arc {
    std::uint32_t from;
    Label move;
    std::uint32_t to;
  };

  void enqueue(Arc arc) {
    if (is_queued_.size() <= arc.to) is_queued_.resize(arc.to + 1);
    if (std::exchange(is_queued_[arc.to], 1) == 0) queue_.push_back(arc);
  }

  // A state that is entered by a move that does not count is queued undecided. If it is dead, so
  // are all that follow, and none of their moves is fatal.
  void expand(std::uint32_t from) {
    const State state = fates_.state(queue_[from].to);
    if (space_.is_goal(state) || fates_.decide(queue_[from].to, 0) == Fate::dead) return;
    space_.successors(state, [&](Label move, const State& next, Length /*length*/) {
      charge_steps(budget_, 1);
      const Arc arc{from, move, fates_.number_of(next)};
      enqueue(arc);
      const bool may_be_fatal = fates_.decide(arc.to, 0) != Fate::live;
      if (may_be_fatal && (!counts_ || counts_(state, move))) suspects_.push_back(arc);
    });
  }

  std::optional<Arc> find_fatal_move() {
    for (std::uint64_t effort = 0; !suspects_.empty();
         effort = std::max(first_effort, effort * effort_growth)) {
      std::size_t kept = 0;
      for (const Arc arc : suspects_) {
        const Fate after = fates_.decide(arc.to, effort);
        if (after == Fate::live) continue;
        const Fate before =
            after == Fate::dead ? fates_.decide(queue_[arc.from].to, effort) : Fate::unknown;
        if (before == Fate::live) return arc;
        if (before == Fate::unknown) suspects_[kept++] = arc;
      }
      suspects_.resize(kept);
    }
    return std::nullopt;
  }

  Path path_through(Arc arc) const {
    Path path{{arc.move, fates_.state(arc.to)}};
    while (arc.from != 0) {
      arc = queue_[arc.from];
      path.push_back({arc.move, fates_.state(arc.to)});
    }
    std::reverse(path.begin(), path.end());
    return path;
  }

  const Space& space_;
  const CountsAsLoss& counts_;
  Budget& budget_;
  Fates fates_{space_, budget_};
  /// The first arc into each state, breadth first.
  Vector<Arc> queue_{budget_};
  /// By a state's number.
  Vector<std::uint8_t> is_queued_{budget_};
  /// The moves into the newest layer that count, and may be fatal.
  Vector<Arc> suspects_{budget_};
};

}  // namespace

std::optional<Path> shortest_loss(const Space& space, const CountsAsLoss& counts, Budget& budget) {
  assert(!space.features().has_macro_moves);
  return LossSearch(space, counts, budget).run();
}

}  // namespace fewest::search
