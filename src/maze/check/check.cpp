#include "maze/check/check.hpp"

#include <algorithm>
#include <array>

#include "maze/check/plain_check.hpp"
#include "maze/check/questions.hpp"
#include "maze/solve.hpp"

namespace fewest::maze {
namespace {

constexpr std::array by_importance{Question::win, Question::soft_lock, Question::reach,
                                   Question::keys, Question::doors};

/// The first cap on a question is this many steps, and a few for each cell.
constexpr std::uint64_t first_cap = std::uint64_t{1} << 22;
constexpr std::uint64_t cap_growth = 4;
/// Listing every state to find the cells that no play reaches is worth this much, and no more.
constexpr std::uint64_t max_reach_steps = first_cap / 2;

void find_unmatched(const Level& level, const LevelIndex& index, Check& check) {
  const KeySet obtainable =
      index.keys | level.held_keys() | level.keys_of(Tile::toggle) | level.keys_of(Tile::plate);
  const KeySet asked_for = index.doors | level.keys_in_conditions();
  for (const Cell cell : index.door_cells) {
    const bool has_key = (obtainable & only(key_of(level.grid[cell]))) != 0;
    if (!has_key && level.lock_of(cell) == cell) check.doors_without_key.push_back(cell);
  }
  for (const Cell cell : index.key_cells) {
    if (!(asked_for & only(key_of(level.grid[cell])))) check.keys_without_door.push_back(cell);
  }
}

/// The outside is bare floor that runs to the grid's edge, and that walls part from every play.
/// It may touch an exit, since exits are often gaps in the outer wall.
bool is_outside(const Grid& grid, const std::vector<bool>& reached, std::span<const Cell> cells) {
  bool meets_edge = false;
  bool meets_wall = false;
  for (const Cell cell : cells) {
    if (grid[cell] != Tile::floor) return false;
    for (const Direction direction : directions) {
      const Cell next = grid.next_to(cell, direction);
      if (reached[next] && grid[next] != Tile::exit && !is_button(grid[next])) return false;
      // The ring's first row and column wrap round to large numbers.
      const bool is_ring =
          grid.row_of(next) >= grid.rows() || grid.column_of(next) >= grid.columns();
      meets_edge |= is_ring;
      meets_wall |= !is_ring && grid[next] == Tile::wall;
    }
  }
  return meets_edge && meets_wall;
}

std::vector<Pocket> pockets_outside(const Level& level, const std::vector<bool>& reached,
                                    Budget& budget) {
  const Grid& grid = level.grid;
  const auto is_unreached = [&](Cell cell) { return grid[cell] != Tile::wall && !reached[cell]; };
  std::vector<Pocket> pockets;
  Flood flood(grid.size(), budget);
  for (Cell first = 0; first < grid.size(); ++first) {
    if (!is_unreached(first) || !flood.add(first)) continue;
    Pocket& pocket = pockets.emplace_back(Pocket{first});
    flood.run([&](Cell cell, Distance /*distance*/) {
      ++pocket.cells;
      const bool is_thing =
          carries_key(grid[cell]) || grid[cell] == Tile::exit || grid[cell] == Tile::gate;
      if (is_thing && level.lock_of(cell) == cell) pocket.things.push_back(cell);
      for (const Direction direction : directions) {
        if (is_unreached(grid.next_to(cell, direction))) flood.add(grid.next_to(cell, direction));
      }
    });
    std::sort(pocket.things.begin(), pocket.things.end());
    pocket.is_outside = is_outside(grid, reached, flood.reached().last(pocket.cells));
  }
  return pockets;
}

/// The level with those of its spent keys reusable that nothing spends or counts, if it has any.
std::optional<Level> without_idle_counts(const Level& level) {
  if (level.spent_keys() == 0) return std::nullopt;
  const Rules rules(level);
  const KeySet idle = level.spent_keys() & rules.index().keys & ~rules.index().doors &
                      ~level.keys_in_conditions() & ~rules.items().keys_of_the_goal();
  if (idle == 0) return std::nullopt;
  Level uncounted = level;
  for (const KeyId key : SetBits{idle}) uncounted.keys[key].spent = false;
  return uncounted;
}

std::set<Question> undecidable_questions(const Rules& rules) {
  const Level& level = rules.level();
  const bool has_doors = !rules.index().door_cells.empty() || !level.conditions.empty();
  // Taking a key cell away would change what "all" asks for.
  bool asks_for_all = false;
  for (const auto& gate : level.conditions) {
    gate.second.for_each(
        [&](const Condition& part) { asks_for_all |= part.kind == Condition::Kind::all; });
  }
  std::set<Question> left_out;
  const bool fits = graph::fits_graph(rules);
  if (fits ? asks_for_all && level.goal == Goal::exit : has_doors || rules.index().keys != 0) {
    left_out.insert(Question::keys);
  }
  if (!fits && has_doors) left_out.insert(Question::doors);
  return left_out;
}

/// Each answer is put into the check only when it is whole, so a question can be asked again.
class Checker {
 public:
  Checker(const Rules& rules, Budget& whole, const AcceptsPlace& accepts, Check& check)
      : rules_(rules), whole_(whole), accepts_(accepts), check_(check) {}

  /// False if the question needs more steps.
  bool ask(Question question, std::uint64_t max_steps) {
    if (check_.win.outcome == Outcome::unsolvable && question != Question::reach) return true;
    const Options options = incumbent_.reporting(whole_.remaining());
    Budget budget(options);
    Stop stop = Stop::none;
    try {
      budget.limit_steps(max_steps);
      answer(question, budget);
    } catch (const LimitReached& limit) {
      stop = limit.stop;
    }
    if (question == Question::win && stop != Stop::none) {
      check_.win.stop = stop;
      check_.win.best_route = incumbent_.route();
      check_.win.length = incumbent_.lower_bound();
    }
    if (stop == Stop::none) {
      check_.unknown.erase(question);
    } else {
      check_.unknown[question] = stop;
    }
    const bool waits_for_win =
        question == Question::doors && check_.win.outcome == Outcome::stopped;
    if (waits_for_win && stop != Stop::none) return !win_is_open_;
    const bool needs_more_steps = stop == Stop::steps;
    if (question == Question::win) win_is_open_ = needs_more_steps;
    return !needs_more_steps;
  }

  /// Adds what is known of a question that stays unknown.
  void conclude() {
    if (any_soft_lock_.found()) check_.soft_locks.push_back(std::move(any_soft_lock_));
  }

 private:
  void answer(Question question, Budget& budget) {
    switch (question) {
      case Question::win: return answer_win(budget);
      case Question::soft_lock: return answer_soft_locks(budget);
      case Question::reach: return answer_reach(budget);
      case Question::keys: return answer_keys(budget);
      case Question::doors: return answer_doors(budget);
    }
  }

  /// They outlast the questions, and so are charged to the whole.
  const graph::Regions& regions() {
    if (!regions_) regions_.emplace(rules_, whole_);
    return *regions_;
  }

  void declare_unsolvable() {
    check_.win = {Outcome::unsolvable};
    check_.blockage = find_blockage(rules_.level(), whole_.remaining());
    std::erase_if(check_.unknown, [](const auto& open) { return open.first != Question::reach; });
  }

  /// Where only the length of the win is unknown, the other questions can still be answered.
  bool may_win(Budget& budget) {
    if (check_.win.outcome != Outcome::stopped || !graph::fits_graph(rules_)) return true;
    const bool wins = graph::Winnability(regions(), budget).can_win();
    if (!wins) declare_unsolvable();
    return wins;
  }

  void answer_win(Budget& budget) {
    check_.win = solve(Task(rules_.level(), budget), budget, incumbent_);
    if (check_.win.outcome == Outcome::unsolvable) declare_unsolvable();
  }

  void answer_soft_locks(Budget& budget) {
    if (!may_win(budget)) return;
    std::vector<SoftLock>& found = check_.soft_locks;
    const AcceptsPlace is_known = [&](Cell place) {
      return std::any_of(found.begin(), found.end(),
                         [&](const SoftLock& known) { return known.place == place; });
    };
    while (found.empty() || (accepts_ && accepts_(found.back().place))) {
      SoftLock next =
          find_soft_lock(rules_, found.empty() ? nullptr : is_known, {}, budget, any_soft_lock_);
      any_soft_lock_ = {};
      if (!next.found()) return;
      found.push_back(std::move(next));
    }
  }

  void answer_reach(Budget& budget) {
    Check found;
    if (graph::fits_graph(rules_)) {
      find_stages(regions(), budget, found);
    } else if (auto reached =
                   attempt(budget, max_reach_steps, [&] { return plain_reach(rules_, budget); })) {
      found.reached = std::move(*reached);
    } else {
      check_.left_out.insert(Question::reach);
      return;
    }
    check_.pockets = pockets_outside(rules_.level(), found.reached, budget);
    check_.stages = std::move(found.stages);
    check_.reached = std::move(found.reached);
  }

  void answer_keys(Budget& budget) {
    if (rules_.level().goal != Goal::exit || !may_win(budget)) return;
    find_keys_that_matter(regions(), budget, check_);
  }

  void answer_doors(Budget& budget) {
    if (rules_.index().door_cells.empty() && rules_.level().conditions.empty()) return;
    if (check_.win.outcome == Outcome::stopped) throw LimitReached{check_.win.stop};
    check_.bypasses = find_bypasses(regions(), check_.win.route, budget);
  }

  const Rules& rules_;
  Budget& whole_;
  const AcceptsPlace& accepts_;
  Check& check_;
  std::optional<graph::Regions> regions_;
  Incumbent incumbent_;
  SoftLock any_soft_lock_;
  bool win_is_open_ = true;
};

}  // namespace

Check check_level(const Level& level, const Options& options,
                  const AcceptsPlace& accepts_soft_lock) {
  Options with_path = options;
  with_path.keep_path = true;
  Budget budget(with_path);
  const std::optional<Level> uncounted = without_idle_counts(level);
  const Rules rules(uncounted ? *uncounted : level);
  Check check{.win = {Outcome::stopped}};
  find_unmatched(level, rules.index(), check);
  std::vector<Question> open(by_importance.begin(), by_importance.end());
  check.left_out = undecidable_questions(rules);
  std::erase_if(open, [&](Question question) {
    return question >= Question::keys &&
           (check.left_out.contains(question) || !graph::fits_graph(rules));
  });

  Checker checker(rules, budget, accepts_soft_lock, check);
  for (std::uint64_t cap = first_cap + 4 * std::uint64_t{level.grid.size()}; !open.empty();) {
    // The doors wait for the win, so they are no rival of it.
    const bool is_alone = open.size() == 1 || open == std::vector{Question::win, Question::doors};
    std::erase_if(
        open, [&](Question question) { return checker.ask(question, is_alone ? unlimited : cap); });
    cap *= cap_growth;
  }
  checker.conclude();
  return check;
}

}  // namespace fewest::maze
