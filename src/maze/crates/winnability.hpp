// Whether a position can still be won, in however many moves.
//
// Walks can be undone, so a position is a layout of crates and the zone that the walker has in it.
// Each question has a search of pushes to itself. One search of pulls from the goal goes on from
// question to question, and all that it reaches is won. A question ends when the two meet or either
// runs out, and what it has shown is remembered.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "fewest/state_numbers.hpp"
#include "maze/crates/deadlocks.hpp"
#include "maze/model/coverage.hpp"

namespace fewest::maze::crates {

/// Positions by their matching bounds. Every other one that it gives is the newest of the lowest
/// bound, as in a greedy search. The rest are the oldest of each bound in turn, so that a crowd of
/// lost positions with a low bound does not hold the search up. The engine's greedy search has
/// only the first order, and cannot take new starts between questions.
class Frontier {
 public:
  explicit Frontier(Budget& budget) : budget_(budget) {}

  bool empty() const { return size_ == 0; }

  void push(std::size_t bound, std::uint32_t position) {
    while (queues_.size() <= bound) queues_.push_back({Vector<std::uint32_t>(budget_)});
    queues_[bound].positions.push_back(position);
    ++size_;
  }

  std::uint32_t pop() {
    --size_;
    is_greedy_ = !is_greedy_;
    if (is_greedy_) {
      Queue& lowest = *std::find_if_not(queues_.begin(), queues_.end(), is_used_up);
      const std::uint32_t newest = lowest.positions.back();
      lowest.positions.pop_back();
      return newest;
    }
    do {
      turn_ = (turn_ == 0 ? queues_.size() : turn_) - 1;
    } while (is_used_up(queues_[turn_]));
    return queues_[turn_].positions[queues_[turn_].next++];
  }

 private:
  struct Queue {
    Vector<std::uint32_t> positions;
    std::size_t next = 0;
  };

  static bool is_used_up(const Queue& queue) { return queue.next == queue.positions.size(); }

  Budget& budget_;
  std::vector<Queue> queues_;
  std::size_t turn_ = 0;
  std::size_t size_ = 0;
  bool is_greedy_ = false;
};

/// Every position that it is asked about must be one that a play can reach.
template <std::size_t Width>
class Winnability {
 public:
  using Set = Squares<Width>;

  Winnability(const Board<Width>& board, Deadlocks<Width>& deadlocks, Budget& budget)
      : board_(board), deadlocks_(deadlocks), budget_(budget) {
    if (!is_two_sided_) return;
    const Set& plates = board.first_crates(backward);
    for (Set ends = board.first_walkers(backward) - plates; !ends.empty();) {
      const Set zone = board.zone(plates, Set::of(ends.first()));
      win(number_of(plates, zone), none);
      ends = ends - zone;
    }
  }

  bool can_win(const Set& crates, Square walker) {
    const std::uint32_t asked = number_of(crates, board_.zone(crates, Set::of(walker)));
    if (positions_[asked].fate != Fate::unknown) return positions_[asked].fate == Fate::won;
    Frontier to_push(budget_);
    open(asked, none, 0, to_push);
    const auto is_won = [&] { return positions_[asked].fate == Fate::won; };
    while (!is_won() && !to_push.empty() && !(is_two_sided_ && to_pull_.empty())) {
      deadlocks_.learn_patterns();
      push_from(to_push.pop(), to_push);
      if (is_two_sided_) pull_from(to_pull_.pop());
    }
    hit("exhausted", !is_won(), to_push.empty() ? forward : backward);
    const Record rest{is_won() ? Fate::unknown : Fate::lost};
    for (const std::uint32_t position : pushed_to_) {
      if (positions_[position].fate == Fate::open) positions_[position] = rest;
    }
    pushed_to_.clear();
    return is_won();
  }

  /// The walker's squares on the way to a win. `can_win` must have said that there is one.
  std::vector<Square> winning_path(Set crates, Square walker) {
    std::vector<Square> path{walker};
    std::uint32_t position = number_of(crates, board_.zone(crates, Set::of(walker)));
    while (!board_.is_win(crates, zone_of(position))) {
      position = positions_[position].link;
      const Set next = board_.set_in(numbers_[position]);
      const Square from = (crates - next).first();
      board_.extend(path, crates, Set::of(static_cast<Square>(2 * from - (next - crates).first())));
      path.push_back(from);
      crates = next;
    }
    board_.extend(path, crates, board_.first_walkers(backward));
    return path;
  }

 private:
  /// An open position is one that the present question has come to.
  enum class Fate : std::uint8_t { unknown, open, won, lost };

  struct Record {
    Fate fate = Fate::unknown;
    /// If open, the position that it was pushed from. If won, the next on the way to the win.
    std::uint32_t link = none;
  };

  std::uint32_t number_of(const Set& crates, const Set& zone) {
    charge_steps(budget_, 4 + 4 * board_.steps_per_wave);
    const auto [number, is_new] = number_state(numbers_, board_.state_of(crates, zone.first()));
    if (is_new) {
      charge_states(budget_, 1);
      positions_.emplace_back();
    }
    return number;
  }

  Set zone_of(std::uint32_t position) const {
    const ConstWords key = numbers_[position];
    return board_.zone(board_.set_in(key), Set::of(static_cast<Square>(key.back())));
  }

  void open(std::uint32_t position, std::uint32_t parent, Distance bound, Frontier& to_push) {
    positions_[position] = {Fate::open, parent};
    pushed_to_.push_back(position);
    to_push.push(bound, position);
  }

  /// The open positions that led to it are won with it. A bound of `none` has yet to be computed.
  void win(std::uint32_t position, std::uint32_t next, std::uint32_t bound = none) {
    while (position != none && positions_[position].fate != Fate::won) {
      const std::uint32_t parent = std::exchange(positions_[position], {Fate::won, next}).link;
      if (is_two_sided_) {
        Matching matching;
        if (bound == none) bound = match(backward, position, matching);
        to_pull_.push(std::exchange(bound, none), position);
      }
      next = std::exchange(position, parent);
    }
  }

  using Matching = std::array<Match, max_crates>;

  Distance match(Side side, std::uint32_t position, Matching& matching) const {
    std::array<Square, max_crates> crates{};
    std::size_t count = 0;
    board_.set_in(numbers_[position]).for_each([&](Square crate) { crates[count++] = crate; });
    const Distance bound = deadlocks_.matcher(side).match(std::span(crates).first(count), matching);
    return std::min(bound, Matcher::unmatched);
  }

  /// Calls visit(position, bound) for each shove that no cut rules out.
  void for_each_successor(Side side, std::uint32_t position, const Set& zone, auto&& visit) {
    const Set crates = board_.set_in(numbers_[position]);
    Matching matching;
    if (deadlocks_.is_unmatched(side, match(side, position, matching))) return;
    board_.for_each_shove(side, crates, zone, deadlocks_.live(), [&](Shove made) {
      charge_steps(budget_, 2);
      const Set next = board_.after(crates, made);
      if (deadlocks_.has_lost_pattern(side, next, made) || deadlocks_.is_frozen(side, next)) return;
      Matching moved = matching;
      const Distance bound = deadlocks_.matcher(side).move(made.from, made.to, moved);
      if (deadlocks_.is_unmatched(side, bound)) return;
      visit(number_of(next, board_.zone(next, Set::of(made.walker))), bound);
    });
  }

  void push_from(std::uint32_t position, Frontier& to_push) {
    const Set zone = zone_of(position);
    if (board_.is_win(board_.set_in(numbers_[position]), zone)) return win(position, none);
    for_each_successor(forward, position, zone, [&](std::uint32_t next, Distance bound) {
      if (positions_[next].fate == Fate::won) win(position, next);
      if (positions_[next].fate == Fate::unknown) open(next, position, bound, to_push);
    });
  }

  void pull_from(std::uint32_t position) {
    for_each_successor(
        backward, position, zone_of(position),
        [&](std::uint32_t earlier, Distance bound) { win(earlier, position, bound); });
  }

  const Board<Width>& board_;
  Deadlocks<Width>& deadlocks_;
  Budget& budget_;
  const bool is_two_sided_ = board_.warehouse.spare_crates() == 0;
  /// A key is the crates and the first square of the zone.
  StateNumbers<typename Board<Width>::State> numbers_{budget_};
  Vector<Record> positions_{budget_};
  Vector<std::uint32_t> pushed_to_{budget_};
  Frontier to_pull_{budget_};
};

}  // namespace fewest::maze::crates
