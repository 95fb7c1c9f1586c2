// Only a push can lose a level of crates. A breadth-first search goes through the positions that
// can be won, in order of moves, and asks the winnability search about each push from them.
#include <algorithm>
#include <array>
#include <vector>

#include "maze/crates/solver.hpp"
#include "maze/crates/winnability.hpp"

namespace fewest::maze::crates {
namespace {

template <std::size_t Width>
class LossSearch {
 public:
  LossSearch(const Board<Width>& board, const Tuning& tuning, Budget& budget)
      : board_(board),
        budget_(budget),
        deadlocks_(board, tuning, budget),
        winnability_(board, deadlocks_, budget) {}

  std::optional<Route> any_win() {
    if (!can_win_at_start()) return std::nullopt;
    return board_.warehouse.route_along(winning_path());
  }

  std::optional<Route> shortest_loss(const std::function<bool(Cell)>& accepts,
                                     const std::function<void(const Route&)>& offer) {
    if (!can_win_at_start()) return std::nullopt;
    const auto counts = [&](const Push& push) {
      return !accepts || !accepts(board_.warehouse.cells[push.made.walker]);
    };
    if (const auto loss = loss_beside_win(counts)) offer(*loss);
    add(board_.first_crates(forward), board_.warehouse.start, none);
    for (std::uint32_t position = 0; position < positions_.size();) {
      Vector<Push> pushes(budget_);
      for (const std::uint32_t end = positions_.size(); position < end; ++position) {
        expand(position, pushes);
      }
      // These pushes all end after as many moves, so one that a cut shows to be fatal will do.
      for (const Push& push : pushes) {
        if (is_plainly_fatal(push) && counts(push)) return route_of(push);
      }
      for (const Push& push : pushes) {
        if (!is_plainly_fatal(push) && winnability_.can_win(push.crates, push.made.walker)) {
          add(push.crates, push.made.walker, push.position);
        } else if (counts(push)) {
          return route_of(push);
        }
      }
    }
    return std::nullopt;
  }

 private:
  using Set = Squares<Width>;

  struct Push {
    std::uint32_t position;
    Shove made;
    /// As it leaves them.
    Set crates;
  };

  bool can_win_at_start() {
    return winnability_.can_win(board_.first_crates(forward), board_.warehouse.start);
  }

  std::vector<Square> winning_path() {
    return winnability_.winning_path(board_.first_crates(forward), board_.warehouse.start);
  }

  /// Follows the win that is known, up to the first chance of a push that a cut shows to be fatal.
  std::optional<Route> loss_beside_win(const auto& counts) {
    const std::vector<Square> win = winning_path();
    Set crates = board_.first_crates(forward);
    for (auto next = win.begin() + 1; next != win.end(); ++next) {
      std::optional<Square> fatal;
      Set later = crates;
      board_.for_each_shove(forward, crates, Set::of(next[-1]), board_.floor, [&](Shove made) {
        const Push push{none, made, board_.after(crates, made)};
        if (made.walker == *next) later = push.crates;
        if (is_plainly_fatal(push) && counts(push)) fatal = made.walker;
      });
      if (fatal) {
        std::vector<Square> path(win.begin(), next);
        path.push_back(*fatal);
        return board_.warehouse.route_along(path);
      }
      crates = later;
    }
    return std::nullopt;
  }

  bool is_plainly_fatal(const Push& push) const {
    return !deadlocks_.live().contains(push.made.to) ||
           deadlocks_.has_lost_pattern(forward, push.crates, push.made) ||
           deadlocks_.is_frozen(forward, push.crates);
  }

  Square walker_of(std::uint32_t position) const {
    return static_cast<Square>(positions_[position].back());
  }

  void add(const Set& crates, Square walker, std::uint32_t parent) {
    charge_steps(budget_, 2);
    if (!number_state(positions_, board_.state_of(crates, walker)).second) return;
    charge_states(budget_, 1);
    parents_.push_back(parent);
  }

  void expand(std::uint32_t position, Vector<Push>& pushes) {
    const Set crates = board_.set_in(positions_[position]);
    const Set walker = Set::of(walker_of(position));
    if (board_.is_win(crates, walker)) return;
    ((board_.around(walker) & board_.floor) - crates).for_each([&](Square next) {
      add(crates, next, position);
    });
    board_.for_each_shove(forward, crates, walker, board_.floor, [&](Shove made) {
      pushes.push_back({position, made, board_.after(crates, made)});
    });
  }

  Route route_of(const Push& push) const {
    std::vector<Square> path{push.made.walker};
    for (auto at = push.position; at != none; at = parents_[at]) path.push_back(walker_of(at));
    std::reverse(path.begin(), path.end());
    return board_.warehouse.route_along(path);
  }

  const Board<Width>& board_;
  Budget& budget_;
  Deadlocks<Width> deadlocks_;
  Winnability<Width> winnability_;
  /// Their order is the queue.
  StateNumbers<typename Board<Width>::State> positions_{budget_};
  Vector<std::uint32_t> parents_{budget_};
};

}  // namespace

std::optional<Route> any_win(const Warehouse& warehouse, const Tuning& tuning, Budget& budget) {
  if (warehouse.is_hopeless) return std::nullopt;
  return with_board<2, 8>(
      warehouse, [&](const auto& board) { return LossSearch(board, tuning, budget).any_win(); });
}

std::optional<Route> shortest_loss(const Warehouse& warehouse,
                                   const std::function<bool(Cell)>& accepts,
                                   const std::function<void(const Route&)>& offer,
                                   const Tuning& tuning, Budget& budget) {
  if (warehouse.is_hopeless) return std::nullopt;
  return with_board<2, 8>(warehouse, [&](const auto& board) {
    return LossSearch(board, tuning, budget).shortest_loss(accepts, offer);
  });
}

}  // namespace fewest::maze::crates
