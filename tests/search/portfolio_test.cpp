#include "search/portfolio.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <stdexcept>

namespace fewest::search {
namespace {

/// Needs so many steps, and then ends as it is told.
class Worker final : public Solver {
 public:
  Worker(Budget& budget, std::uint64_t needed, Status end, std::uint64_t& done)
      : budget_(budget), needed_(needed), end_(end), done_(done) {}

  Status advance(std::uint64_t steps) override {
    steps = std::min(steps, needed_ - done_);
    charge_steps(budget_, steps);
    done_ += steps;
    return done_ == needed_ ? end_ : Status::running;
  }

 private:
  Budget& budget_;
  std::uint64_t needed_;
  Status end_;
  std::uint64_t& done_;
};

class Turns : public ::testing::Test {
 protected:
  MakeSolver worker(std::size_t index, std::uint64_t needed, Status end = Status::settled) {
    return [=, this] { return std::make_unique<Worker>(budget, needed, end, done.at(index)); };
  }

  MakeSolver job(std::uint64_t first_cap, const std::function<Status()>& run) {
    return [=, this] { return restarting(budget, first_cap, run); };
  }

  MakeSolver glutton() {
    return job(1, [this] {
      const Vector<char> too_much(2000, budget);
      return Status::settled;
    });
  }

  Stop stop_of_the_portfolio() {
    try {
      finish(portfolio);
      return Stop::none;
    } catch (const LimitReached& limit) {
      return limit.stop;
    }
  }

  Budget budget{Options{.max_bytes = 1000}};
  Incumbent<char> incumbent;
  Portfolio portfolio{budget, &incumbent};
  std::array<std::uint64_t, 3> done{};
};

TEST_F(Turns, HeadStartsComeFirstAndLaterSolversAreNotEvenMade) {
  portfolio.add(worker(0, 1000), {.head_start = 100});
  portfolio.add(worker(1, 50'000), {.head_start = 50'000});
  portfolio.add([]() -> std::unique_ptr<Solver> { throw std::logic_error("made"); });
  EXPECT_EQ(finish(portfolio), Status::settled);
  EXPECT_THAT(done, ::testing::ElementsAre(100, 50'000, 0));
}

TEST_F(Turns, StepsAreSharedByWeightInSlicesOfAnySize) {
  portfolio.add(worker(0, 8'000'000), {.weight = 8});
  portfolio.add(worker(1, unlimited), {.weight = 1});
  for (std::uint64_t slice = 1; portfolio.advance(slice) == Status::running; slice += 997) {
  }
  EXPECT_NEAR(static_cast<double>(done[1]), 1'000'000, 5000);
}

TEST_F(Turns, AFallbackWaitsForTheSolverBeforeIt) {
  portfolio.add(worker(0, 100'000, Status::retired));
  portfolio.add_fallback([] { return nullptr; });
  portfolio.add_fallback(worker(1, 10));
  EXPECT_EQ(portfolio.advance(99'999), Status::running);
  EXPECT_EQ(done[1], 0U);
  EXPECT_EQ(finish(portfolio), Status::settled);
}

TEST_F(Turns, ItRetiresWhenAllItsSolversHave) {
  portfolio.add(worker(0, 10'000, Status::retired));
  portfolio.add(worker(1, 90'000, Status::retired));
  EXPECT_EQ(finish(portfolio), Status::retired);
  EXPECT_EQ(budget.steps(), 100'000U);
}

TEST_F(Turns, ItSettlesWhenOneSolversWinMeetsAnothersBound) {
  incumbent.prove(3);
  portfolio.add(worker(0, unlimited));
  portfolio.add(job(1, [&] {
    incumbent.offer({'a', 'b', 'c'});
    return Status::retired;
  }));
  EXPECT_EQ(finish(portfolio), Status::settled);
  EXPECT_EQ(incumbent.settled(true).route.size(), 3U);
}

TEST_F(Turns, AJobThatCannotPauseBeginsAgainWithMoreSteps) {
  unsigned tries = 0;
  portfolio.add(worker(0, unlimited));
  portfolio.add(job(10'000, [&] {
    ++tries;
    for (int step = 0; step < 1000; ++step) charge_steps(budget, 500);
    return Status::settled;
  }));
  EXPECT_EQ(finish(portfolio), Status::settled);
  EXPECT_EQ(tries, 4U);
  EXPECT_LT(done[0], 1'000'000U);
}

TEST_F(Turns, ASolverThatRunsOutOfMemoryLeavesTheOthersRunning) {
  portfolio.add(glutton());
  portfolio.add(worker(0, 100'000));
  EXPECT_EQ(finish(portfolio), Status::settled);
}

TEST_F(Turns, TheLackOfMemoryIsReportedIfNoOtherSolverSettles) {
  portfolio.add(glutton());
  portfolio.add(worker(0, 100'000, Status::retired));
  EXPECT_EQ(stop_of_the_portfolio(), Stop::bytes);
  EXPECT_EQ(done[0], 100'000U);
}

TEST_F(Turns, ASolverThatGivesWayIsDroppedAtHalfOfTheMemory) {
  portfolio.add(worker(0, 100'000));
  portfolio.add(worker(1, unlimited), {.gives_way = true});
  EXPECT_EQ(portfolio.advance(20'000), Status::running);
  const std::uint64_t so_far = done[1];
  const Reservation most(budget, 600);
  EXPECT_EQ(finish(portfolio), Status::settled);
  EXPECT_GT(so_far, 0U);
  EXPECT_EQ(done[1], so_far);
}

TEST_F(Turns, ASolverThatGivesWayIsDroppedEvenBeforeItsFirstTurn) {
  const Reservation most(budget, 600);
  portfolio.add(worker(0, 100'000));
  portfolio.add(worker(1, unlimited), {.gives_way = true});
  EXPECT_EQ(finish(portfolio), Status::settled);
  EXPECT_EQ(done[1], 0U);
}

TEST_F(Turns, ALimitOnTheWholePassesThroughEveryCap) {
  budget.limit_steps(50'000);
  portfolio.add(job(1, [&] {
    while (true) attempt(budget, 300, [&] { return charge_steps(budget, 500), 0; });
    return Status::settled;
  }));
  EXPECT_EQ(stop_of_the_portfolio(), Stop::steps);
}

TEST(SolveWithin, AStoppedQuestionGivesBothBounds) {
  const auto solution = solve_within<char>({}, [](Incumbent<char>& incumbent, Budget& budget) {
    incumbent.prove(1);
    incumbent.offer({'a', 'b'});
    incumbent.offer({'c', 'd', 'e'});
    budget.halt(Stop::cancelled);
    charge_steps(budget, 1);
  });
  EXPECT_EQ(solution.outcome, Outcome::stopped);
  EXPECT_EQ(solution.stop, Stop::cancelled);
  EXPECT_EQ(solution.length, 1U);
  EXPECT_THAT(solution.best_route, ::testing::ElementsAre('a', 'b'));
}

}  // namespace
}  // namespace fewest::search
