#include "maze/analysis/check.hpp"

#include <algorithm>
#include <array>

#include "maze/analysis/bypasses.hpp"
#include "maze/analysis/explorer.hpp"
#include "maze/analysis/spare.hpp"
#include "maze/analysis/stages.hpp"
#include "maze/solve.hpp"

namespace fewest::maze {
namespace {

using analysis::Explorer;
using analysis::Regions;

constexpr std::array by_importance{Question::win, Question::soft_lock, Question::reach,
                                   Question::keys, Question::doors};

/// Under a time limit each question first gets this part of it, so that a hard one cannot starve
/// the easy ones. Those that it is too short for then start again with all that is left.
constexpr double first_part_of_time = 1.0 / 16;

void find_unmatched(const Level& level, const Census& census, Check& check) {
  const KeySet obtainable = census.keys | level.held_keys();
  for (const Cell cell : census.door_cells) {
    const bool has_key = (obtainable & only(key_of(level.grid[cell]))) != 0;
    if (!has_key && level.lock_of(cell) == cell) check.doors_without_key.push_back(cell);
  }
  for (const Cell cell : census.key_cells) {
    if (!(census.doors & only(key_of(level.grid[cell])))) check.keys_without_door.push_back(cell);
  }
}

/// Each answer is put into the check only when it is whole, so a question can be asked again.
class Checker {
 public:
  Checker(const Regions& regions, const Budget& whole, const AcceptsPlace& accepts, Check& check)
      : regions_(regions),
        level_(regions.level()),
        whole_(whole),
        accepts_(accepts),
        check_(check) {}

  void ask(Question question, const Options& options) {
    Budget budget(options);
    switch (question) {
      case Question::win: ask_win(budget); break;
      case Question::soft_lock: ask_soft_locks(budget); break;
      case Question::reach: analysis::find_stages(regions_, budget, check_); break;
      case Question::keys: ask_keys(budget); break;
      case Question::doors: ask_doors(budget); break;
    }
    if (budget.stopped()) {
      check_.unknown[question] = budget.stop();
    } else {
      check_.unknown.erase(question);
    }
  }

 private:
  void declare_unsolvable() {
    check_.win = {Outcome::unsolvable};
    check_.blockage = find_blockage(level_, whole_.remaining());
    std::erase_if(check_.unknown, [](const auto& open) { return open.first != Question::reach; });
  }

  /// Where only the length of the win is unknown, the other questions can still be answered.
  bool can_win(Budget& budget) {
    if (check_.win.outcome != Outcome::stopped) return check_.win.outcome == Outcome::solved;
    const bool wins = Explorer(regions_, budget).can_win();
    if (!wins && !budget.stopped()) declare_unsolvable();
    return wins;
  }

  void ask_win(Budget& budget) {
    const std::uint64_t proven = check_.win.length;
    check_.win = solve(level_, budget.remaining());
    if (check_.win.outcome == Outcome::unsolvable) declare_unsolvable();
    if (check_.win.outcome != Outcome::stopped) return;
    check_.win.length = std::max(check_.win.length, proven);
    budget.halt(check_.win.stop);
  }

  bool has_soft_lock_at(Cell place) const {
    return std::any_of(check_.soft_locks.begin(), check_.soft_locks.end(),
                       [&](const SoftLock& found) { return found.place == place; });
  }

  void ask_soft_locks(Budget& budget) {
    if (!can_win(budget)) return;
    const AcceptsPlace is_known = [&](Cell place) { return has_soft_lock_at(place); };
    while (check_.soft_locks.empty() || (accepts_ && accepts_(check_.soft_locks.back().place))) {
      SoftLock next = find_soft_lock(level_, budget.remaining(),
                                     check_.soft_locks.empty() ? nullptr : is_known);
      if (next.outcome == Outcome::stopped) budget.halt(next.stop);
      if (!next.found()) return;
      check_.soft_locks.push_back(std::move(next));
    }
  }

  void ask_keys(Budget& budget) {
    if (level_.goal != Goal::exit || !can_win(budget)) return;
    Explorer explorer(regions_, budget);
    const Census& census = regions_.census();
    const auto key_at = [&](Cell cell) { return key_of(level_.grid[cell]); };
    const auto itself = [](Cell cell) { return cell; };
    const auto needed =
        sift_alone(explorer, group_by(regions_, census.door_cells, key_at)).essential;
    const auto alone = sift_alone(explorer, group_by(regions_, census.key_cells, itself)).spare;
    const auto together = sift_together(explorer, alone).spare;
    if (budget.stopped()) return;
    for (const Cell door : first_cells(regions_, needed)) check_.needed_keys |= only(key_at(door));
    check_.removable_keys = first_cells(regions_, alone);
    check_.removable_together = first_cells(regions_, together);
  }

  void ask_doors(Budget& budget) {
    if (regions_.census().door_cells.empty() || check_.win.outcome == Outcome::unsolvable) return;
    if (check_.win.outcome == Outcome::stopped) {
      budget.halt(check_.win.stop);
      return;
    }
    std::vector<Bypass> bypasses = find_bypasses(regions_, check_.win.route, budget);
    if (!budget.stopped()) check_.bypasses = std::move(bypasses);
  }

  const Regions& regions_;
  const Level& level_;
  const Budget& whole_;
  const AcceptsPlace& accepts_;
  Check& check_;
};

}  // namespace

Check check_level(const Level& level, const Options& options,
                  const AcceptsPlace& accepts_soft_lock) {
  Options with_path = options;
  with_path.keep_path = true;
  Budget budget(with_path);
  const Regions regions(level, budget);
  Check check;
  find_unmatched(level, regions.census(), check);
  if (budget.stopped()) {
    check.win = {Outcome::stopped, budget.stop()};
    for (const Question question : by_importance) check.unknown[question] = budget.stop();
    return check;
  }

  Checker checker(regions, budget, accepts_soft_lock, check);
  for (const Question question : by_importance) {
    Options first_try = budget.remaining();
    first_try.max_seconds =
        std::min(first_try.max_seconds, options.max_seconds * first_part_of_time);
    checker.ask(question, first_try);
  }
  for (const Question question : by_importance) {
    const auto unknown = check.unknown.find(question);
    if (unknown != check.unknown.end() && unknown->second == Stop::time) {
      checker.ask(question, budget.remaining());
    }
  }
  return check;
}

}  // namespace fewest::maze
