#include "search/solver.hpp"

#include <algorithm>
#include <utility>

namespace fewest::search {
namespace {

constexpr std::uint64_t cap_growth = 4;

class Restarting final : public Solver {
 public:
  Restarting(Budget& budget, std::uint64_t first_cap, std::function<Status()> job)
      : budget_(budget), next_cap_(first_cap), job_(std::move(job)) {}

  Status advance(std::uint64_t steps) override {
    saved_ += std::min(steps, unlimited - saved_);
    if (saved_ < next_cap_) return Status::running;
    const std::uint64_t cap = std::exchange(saved_, 0);
    Status status = Status::running;
    const Stop stop = run_capped(budget_, cap, [&] { status = job_(); });
    if (stop == Stop::none) return status;
    if (stop != Stop::steps) throw LimitReached{stop};
    next_cap_ = cap_growth * std::min(cap, unlimited / cap_growth);
    return Status::running;
  }

 private:
  Budget& budget_;
  std::uint64_t next_cap_;
  std::uint64_t saved_ = 0;
  std::function<Status()> job_;
};

}  // namespace

Status finish(Solver& solver) {
  Status status = Status::running;
  while (status == Status::running) status = solver.advance(unlimited);
  return status;
}

std::unique_ptr<Solver> restarting(Budget& budget, std::uint64_t first_cap,
                                   std::function<Status()> job) {
  return std::make_unique<Restarting>(budget, first_cap, std::move(job));
}

}  // namespace fewest::search
