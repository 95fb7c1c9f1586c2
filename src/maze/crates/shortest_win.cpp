// Bidirectional A* from shove to shove, in which every move costs one.
//
// A layout says where the crates are. Its bounds are computed once, and each side keeps the set of
// squares that its walker has reached in it. A shove starts a wave in the layout that it leads to.
// The wave advances one move at a time over the squares not yet reached, and makes the shoves that
// it comes to. So each shove of a layout is made once, at its least cost, however many ways lead
// into the layout.
//
// A layout's potential is its bound to the goal less its bound to the start. Waves go in the order
// of their keys: twice their moves, plus the potential forward and minus it backward. No move
// lowers a key, and the two keys of a position add up to twice the shortest win through it. So no
// win that is yet to be found is shorter than half the sum of the sides' least keys (Ikeda's
// average potentials). With spare crates the last layout is not known, so only the forward side
// runs, and the potential is twice the bound to the goal.
//
// This is not the engine's A*, which expands one state at a time from one side. A search of that
// kind, from push to push, is the rival in bench/programs/plain_sokoban.cpp.
#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "fewest/state_numbers.hpp"
#include "maze/crates/deadlocks.hpp"
#include "maze/crates/solver.hpp"
#include "maze/model/coverage.hpp"

namespace fewest::maze::crates {
namespace {

template <std::size_t Width>
class WinSearch final : public search::Solver {
 public:
  WinSearch(const Board<Width>& board, const Tuning& tuning, Incumbent& incumbent, Budget& budget)
      : board_(board), incumbent_(incumbent), budget_(budget), deadlocks_(board_, tuning, budget) {
    if (!set_out(forward) || (is_two_sided_ && !set_out(backward))) {
      queues_[forward].least_key = queues_[backward].least_key = infinity;
    }
  }

  search::Status advance(std::uint64_t steps) override {
    const std::uint64_t pause = steps_after(budget_, steps);
    while (!is_decided()) {
      incumbent_.prove(lower_bound());
      if (budget_.steps() >= pause) return search::Status::running;
      deadlocks_.learn_patterns();
      const bool pulls = is_two_sided_ && queues_[backward].load() < queues_[forward].load();
      advance_side(pulls ? backward : forward);
    }
    return search::Status::settled;
  }

 private:
  using Set = Squares<Width>;

  /// The arrays are by Side.
  struct Layout {
    std::array<Set, 2> reached;
    std::array<std::uint32_t, 2> last_arrival{none, none};
    Distance potential = 0;
  };

  /// A way into a layout: by a shove, or with no moves as a side sets out.
  struct Arrival {
    std::uint32_t earlier;
    Distance moves;
    Square walker;
    Direction direction;
  };

  struct Wave {
    Set crates;
    Set walkers;
    std::uint32_t layout;
  };

  /// Waves by their keys.
  struct Queue {
    std::vector<Vector<Wave>> buckets;
    /// `infinity` once there are no more.
    Distance least_key = 0;

    std::size_t load() const { return buckets[least_key].size(); }
  };

  struct Meeting {
    Distance moves = infinity;
    std::uint32_t layout = none;
    Square walker = 0;
  };

  Distance lower_bound() const {
    return (queues_[forward].least_key + queues_[backward].least_key + 1) / 2;
  }
  bool is_decided() const { return lower_bound() >= std::min(best_.moves, infinity / 2); }

  Distance signed_potential(Side side, std::uint32_t layout) const {
    return side == forward ? layouts_[layout].potential : -layouts_[layout].potential;
  }

  Vector<Wave>& bucket(Side side, Distance key) {
    std::vector<Vector<Wave>>& buckets = queues_[side].buckets;
    while (buckets.size() <= static_cast<std::size_t>(key)) buckets.emplace_back(budget_);
    return buckets[key];
  }

  std::span<Match> new_matching(Side side) {
    return std::span(new_matchings_).subspan(side * crate_count_, crate_count_);
  }

  /// Adds the layout that has `new_matchings_`. `rematch(side)` makes one and gives its bound.
  /// Returns `none` if the layout is lost to the side that comes to it.
  std::uint32_t add_layout(Side side, const Set& crates, auto&& rematch) {
    if (deadlocks_.is_frozen(side, crates)) return none;
    std::array<Distance, 2> bounds{};
    bounds[side] = rematch(side);
    if (deadlocks_.is_unmatched(side, bounds[side])) return none;
    bounds[other(side)] = is_two_sided_ ? rematch(other(side)) : -bounds[side];

    charge_steps(budget_, 4);
    charge_states(budget_, 1);
    const std::uint32_t number = number_state(numbers_, crates.words).first;
    layouts_.push_back({.potential = bounds[forward] - bounds[backward]});
    matchings_.insert(matchings_.end(), new_matchings_.begin(), new_matchings_.end());
    for (const Side owner : sides) {
      const bool is_first = (board_.first_crates(owner) - crates).empty();
      if (is_first) record(owner, number, 0, {});
    }
    return number;
  }

  /// False if the level is lost from the outset.
  bool set_out(Side side) {
    const Set& crates = board_.first_crates(side);
    std::uint32_t layout = numbers_.find(crates.words);
    if (layout == none) {
      layout = add_layout(side, crates, [&](Side towards) {
        const std::vector<Square>& squares = board_.warehouse.targets(other(side));
        return deadlocks_.matcher(towards).match(squares, new_matching(towards));
      });
    }
    if (layout == none) return false;
    if (side == forward) meet(side, layout, board_.warehouse.start, 0);
    queues_[side].least_key = signed_potential(side, layout);
    bucket(side, queues_[side].least_key)
        .push_back({crates, board_.first_walkers(side) - crates, layout});
    return true;
  }

  /// Advances the waves that have the side's least key, and those that they start with that key.
  void advance_side(Side side) {
    Queue& queue = queues_[side];
    const Distance key = queue.least_key;
    while (!queue.buckets[key].empty() && !is_decided()) {
      Vector<Wave> waves(budget_);
      waves.swap(queue.buckets[key]);
      bucket(side, key + 2).reserve(waves.size());
      for (const Wave& wave : waves) advance_wave(side, key, wave);
    }
    const auto next = std::find_if(queue.buckets.begin() + key, queue.buckets.end(),
                                   [](const Vector<Wave>& waves) { return !waves.empty(); });
    queue.least_key = next == queue.buckets.end() ? infinity : next - queue.buckets.begin();
  }

  void advance_wave(Side side, Distance key, const Wave& wave) {
    charge_steps(budget_, 1 + board_.steps_per_wave);
    Set& reached = layouts_[wave.layout].reached[side];
    const Set walkers = wave.walkers - reached;
    reached = reached | walkers;
    const Set around = board_.around(walkers);
    const Set next = (around & board_.floor) - wave.crates - reached;
    if (!next.empty()) queues_[side].buckets[key + 2].push_back({wave.crates, next, wave.layout});
    if (!around.meets(wave.crates)) return;
    const Distance moves = (key - signed_potential(side, wave.layout)) / 2 + 1;
    board_.for_each_shove(side, wave.crates, walkers, deadlocks_.live(),
                          [&](Shove made) { arrive(side, wave, made, moves); });
  }

  void arrive(Side side, const Wave& from, Shove made, Distance moves) {
    charge_steps(budget_, 3);
    const Set crates = board_.after(from.crates, made);
    if (deadlocks_.has_lost_pattern(side, crates, made)) return;
    std::uint32_t layout = numbers_.find(crates.words);
    if (layout == none) {
      layout = add_layout(side, crates, [&](Side towards) {
        const std::size_t first = from.layout * new_matchings_.size() + towards * crate_count_;
        std::copy_n(&matchings_[first], crate_count_, new_matching(towards).begin());
        return deadlocks_.matcher(towards).move(made.from, made.to, new_matching(towards));
      });
      if (layout == none) return;
    } else if (hit("dominated", layouts_[layout].reached[side].contains(made.walker), side)) {
      return;
    }
    record(side, layout, moves, made);
    bucket(side, 2 * moves + signed_potential(side, layout))
        .push_back({crates, Set::of(made.walker), layout});
    meet(side, layout, made.walker, moves);
  }

  void record(Side side, std::uint32_t layout, Distance moves, Shove made) {
    if (arrivals_.size() == none) throw LimitReached{Stop::overflow};
    const std::uint32_t earlier =
        std::exchange(layouts_[layout].last_arrival[side], arrivals_.size());
    arrivals_.push_back({earlier, moves, made.walker, made.direction});
  }

  void meet(Side side, std::uint32_t layout, Square walker, Distance moves) {
    if (layouts_[layout].last_arrival[other(side)] == none) return;
    const Distance rest = nearest_arrival(other(side), layout, walker).first;
    if (moves + rest >= best_.moves) return;
    best_ = {moves + rest, layout, walker};
    incumbent_.offer(best_route());
  }

  Set walkers_at(Side side, const Arrival& arrival) const {
    return arrival.moves == 0 ? board_.first_walkers(side) : Set::of(arrival.walker);
  }

  /// The fewest moves in which a side is known to reach a position, and the arrival that it takes.
  std::pair<Distance, std::uint32_t> nearest_arrival(Side side, std::uint32_t layout,
                                                     Square walker) const {
    std::pair<Distance, std::uint32_t> best(infinity, none);
    board_.walk(board_.set_in(numbers_[layout]), Set::of(walker), [&](const Set& at, int walked) {
      charge_steps(budget_, board_.steps_per_wave);
      for (auto one = layouts_[layout].last_arrival[side]; one != none;) {
        const Arrival& arrival = arrivals_[one];
        if (at.meets(walkers_at(side, arrival))) {
          best = std::min(best, {arrival.moves + walked, one});
        }
        one = arrival.earlier;
      }
      return true;
    });
    return best;
  }

  /// The walker's squares from the best meeting to where a side set out.
  std::vector<Square> path_back(Side side) const {
    std::vector<Square> path{best_.walker};
    for (Set crates = board_.set_in(numbers_[best_.layout]);;) {
      const std::uint32_t layout = numbers_.find(crates.words);
      const Arrival& arrival = arrivals_[nearest_arrival(side, layout, path.back()).second];
      board_.extend(path, crates, walkers_at(side, arrival));
      if (arrival.moves == 0) return path;
      const int offset = board_.warehouse.offset(arrival.direction);
      const auto crate = static_cast<Square>(arrival.walker + (side == forward ? offset : -offset));
      const Shove undone = board_.shove(other(side), crate, opposite(arrival.direction));
      crates = board_.after(crates, undone);
      path.push_back(undone.walker);
    }
  }

  Route best_route() const {
    std::vector<Square> path = path_back(forward);
    std::reverse(path.begin(), path.end());
    const std::vector<Square> rest = path_back(backward);
    path.insert(path.end(), rest.begin() + 1, rest.end());
    return board_.warehouse.route_along(path);
  }

  const Board<Width> board_;
  Incumbent& incumbent_;
  Budget& budget_;
  Deadlocks<Width> deadlocks_;
  const std::size_t crate_count_ = board_.warehouse.crates.size();
  const bool is_two_sided_ = board_.warehouse.spare_crates() == 0;
  StateNumbers<std::array<std::uint64_t, Width>> numbers_{budget_};
  Vector<Layout> layouts_{budget_};
  /// A matching for each side that runs: those of the layout in hand, and those of every layout.
  std::vector<Match> new_matchings_ = std::vector<Match>((is_two_sided_ ? 2 : 1) * crate_count_);
  Vector<Match> matchings_{budget_};
  Vector<Arrival> arrivals_{budget_};
  std::array<Queue, 2> queues_;
  Meeting best_;
};

}  // namespace

std::unique_ptr<search::Solver> win_solver(const Warehouse& warehouse, const Tuning& tuning,
                                           Incumbent& incumbent, Budget& budget) {
  if (warehouse.is_hopeless)
    return search::restarting(budget, 0, [] { return search::Status::settled; });
  return with_board<1, 2, 4>(warehouse, [&]<std::size_t Width>(const Board<Width>& board) {
    return std::unique_ptr<search::Solver>(
        std::make_unique<WinSearch<Width>>(board, tuning, incumbent, budget));
  });
}

}  // namespace fewest::maze::crates
