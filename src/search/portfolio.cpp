#include "search/portfolio.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace fewest::search {
namespace {

/// The length of a turn, for each unit of weight.
constexpr std::uint64_t steps_per_turn = 2048;

}  // namespace

void Portfolio::add(MakeSolver make, Share share) {
  assert(share.weight > 0);
  entries_.push_back({share});
  add_fallback(std::move(make));
}

void Portfolio::add_fallback(MakeSolver make) {
  assert(!entries_.empty());
  entries_.back().waiting.push_back(std::move(make));
}

Status Portfolio::advance(std::uint64_t steps) {
  while (!entries_.empty()) {
    if (steps == 0) return Status::running;
    const auto entry = next_entry();
    std::uint64_t turn = entry->has_head_start() ? entry->share.head_start - entry->steps_taken()
                                                 : entry->share.weight * steps_per_turn;
    turn = entries_.size() == 1 ? steps : std::min(turn, steps);
    const std::uint64_t before = budget_.steps();
    const Status status = take_turn(*entry, turn);
    if (status == Status::settled || (bounds_ != nullptr && bounds_->have_met())) {
      return Status::settled;
    }
    const std::uint64_t used = budget_.steps() - before;
    // One that runs on may have saved its steps for later, so they count as taken.
    const std::uint64_t taken = status == Status::running ? std::max(turn, used) : used;
    if (steps != unlimited) steps -= std::min(steps, taken);
    entry->steps_used += used;
    if (status == Status::running) {
      entry->steps_given += std::min(turn, unlimited - entry->steps_given);
    } else {
      entry->solver.reset();
      if (entry->waiting.empty()) entries_.erase(entry);
    }
  }
  if (refusal_ != Stop::none) throw LimitReached{refusal_};
  return Status::retired;
}

std::vector<Portfolio::Entry>::iterator Portfolio::next_entry() {
  const auto first = std::find_if(entries_.begin(), entries_.end(),
                                  [](const Entry& entry) { return entry.has_head_start(); });
  if (first != entries_.end()) return first;
  const auto standing = [](const Entry& entry) {
    return (entry.steps_taken() - entry.share.head_start) / entry.share.weight;
  };
  return std::min_element(
      entries_.begin(), entries_.end(),
      [&](const Entry& one, const Entry& other) { return standing(one) < standing(other); });
}

Status Portfolio::take_turn(Entry& entry, std::uint64_t steps) {
  const bool is_memory_short = budget_.bytes() > budget_.options().max_bytes / 2;
  if (is_memory_short && entry.share.gives_way && entries_.size() > 1) {
    entry.waiting.clear();
    refusal_ = Stop::bytes;
    return Status::retired;
  }
  Status status = Status::retired;
  const Stop stop = run_capped(budget_, unlimited, [&] {
    if (!entry.solver) {
      const MakeSolver make = std::move(entry.waiting.front());
      entry.waiting.erase(entry.waiting.begin());
      entry.solver = make();
    }
    if (entry.solver) status = entry.solver->advance(steps);
    if (status != Status::settled && budget_.stopped()) throw_limit(budget_);
  });
  if (stop == Stop::none) return status;
  refusal_ = stop;
  return Status::retired;
}

}  // namespace fewest::search
