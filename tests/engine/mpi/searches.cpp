// Runs under mpirun, once for each number of processes. Every process makes every check.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <vector>

#include "engine/graphs.hpp"
#include "engine/scramble.hpp"
#include "fewest/mpi.hpp"

namespace fewest::test {
namespace {

int world_size() {
  int size = 0;
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  return size;
}

bool is_last_process() {
  int rank = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  return rank == world_size() - 1;
}

std::uint64_t over_all(std::uint64_t value, MPI_Op operation) {
  MPI_Allreduce(MPI_IN_PLACE, &value, 1, MPI_UINT64_T, operation, MPI_COMM_WORLD);
  return value;
}

/// Its widest layers take several rounds.
constexpr std::uint32_t size = 600'001;

const PlainSearch& plain() {
  static const PlainSearch search{Scramble{size}};
  return search;
}

template <class P>
void expect_agrees_on_graph(const P& problem) {
  expect_shortest(problem.graph, mpi::bfs(problem, MPI_COMM_WORLD), false);
  EXPECT_EQ(mpi::explore(problem, MPI_COMM_WORLD).layers, layer_sizes(problem.graph));
}

TEST(Mpi, AgreesWithBellmanFord) {
  for_random_graphs(100, [](const Graph& graph) {
    expect_agrees_on_graph(GraphProblem{graph});
    expect_agrees_on_graph(RankedGraph{{graph}});
  });
}

template <class P>
void expect_explores_in_equal_shares(const P& problem) {
  std::uint64_t visits = 0;
  std::uint64_t misplaced = 0;
  const auto found =
      mpi::explore(problem, MPI_COMM_WORLD, [&](std::uint32_t state, std::uint64_t depth) {
        ++visits;
        misplaced += plain().depth[state] == depth ? 0 : 1;
      });
  EXPECT_EQ(found.layers, plain().layers);
  EXPECT_EQ(misplaced, 0U);
  EXPECT_EQ(over_all(visits, MPI_SUM), size);
  EXPECT_NEAR(static_cast<double>(visits) * world_size() / size, 1, 0.02);
  EXPECT_EQ(found.bytes_sent > 0, world_size() > 1);
}

TEST(Mpi, EachStateIsVisitedByItsOneOwner) {
  expect_explores_in_equal_shares(Scramble{size});
  expect_explores_in_equal_shares(RankedScramble{{size}});
}

TEST(Mpi, AnEqualityMayIgnoreAField) {
  EXPECT_EQ(mpi::explore(CountedScramble{{30'001}}, MPI_COMM_WORLD).layers,
            PlainSearch(Scramble{30'001}).layers);
}

TEST(Mpi, ThePathIsTheOneThatASingleProcessFinds) {
  const Scramble problem{size, plain().order[size / 2]};
  const auto together = mpi::bfs(problem, MPI_COMM_WORLD);
  const auto alone = mpi::bfs(problem, MPI_COMM_SELF);
  const auto bare = mpi::bfs(problem, MPI_COMM_WORLD, {.keep_path = false});
  EXPECT_TRUE(problem.replays(together));
  EXPECT_EQ(together.length, plain().depth[problem.goal]);
  EXPECT_TRUE(bare.length == together.length && bare.goal == problem.goal && bare.path.empty());
  EXPECT_TRUE(
      std::equal(alone.path.begin(), alone.path.end(), together.path.begin(), together.path.end(),
                 [](const auto& one, const auto& other) { return one.state == other.state; }));
}

/// One state with more successors than the boxes hold.
struct Fan {
  using State = std::uint64_t;
  using Move = int;

  static State start() { return 0; }

  static void successors(State state, auto&& emit) {
    for (State next = 1; state == 0 && next <= 200'000; ++next) emit(0, next);
  }
};

TEST(Mpi, WhatDoesNotFitInOneExchangeFollowsInTheNext) {
  EXPECT_EQ(mpi::explore(Fan{}, MPI_COMM_WORLD).layers, (std::vector<std::uint64_t>{1, 200'000}));
}

TEST(Mpi, TheLimitOnStatesCountsThoseOfAll) {
  EXPECT_TRUE(mpi::explore(Scramble{1001}, MPI_COMM_WORLD, {.max_states = 1001}).complete());
  EXPECT_EQ(mpi::explore(Scramble{1001}, MPI_COMM_WORLD, {.max_states = 1000}).stop, Stop::states);
}

TEST(Mpi, ALimitOnOneProcessStopsAll) {
  const Scramble problem{30'001, 12'345};
  const std::uint64_t length = PlainSearch(problem).depth[problem.goal];
  const auto search = [&](const Options& options) {
    auto found = mpi::bfs(problem, MPI_COMM_WORLD, is_last_process() ? options : Options{});
    EXPECT_LE(found.lower_bound, length);
    EXPECT_EQ(over_all(found.lower_bound, MPI_MAX), found.lower_bound);
    EXPECT_TRUE(found.solved() ? problem.replays(found) : found.outcome == Outcome::stopped);
    return found.stop;
  };
  EXPECT_EQ(search({.max_seconds = 0}), Stop::time);
  EXPECT_EQ(search({.on_progress = [](const Progress& now) { return now.states < 500; }}),
            Stop::cancelled);
  EXPECT_EQ(search({.max_bytes = 0}), Stop::bytes);
  Stop stop = Stop::bytes;
  for (std::uint64_t bytes = 500'000; stop == Stop::bytes; bytes += bytes / 8)
    stop = search({.max_bytes = bytes});
  EXPECT_EQ(stop, Stop::none);
}

struct Brittle : Scramble {
  bool breaks;

  void successors(State state, auto&& emit) const {
    if (breaks && state > 500) throw std::domain_error("the problem's own");
    Scramble::successors(state, emit);
  }
};

TEST(Mpi, AnExceptionOnOneProcessEndsAllAndLeavesTheCommunicatorUsable) {
  try {
    mpi::bfs(Brittle{{30'001}, is_last_process()}, MPI_COMM_WORLD);
    ADD_FAILURE() << "nothing was thrown";
  } catch (const std::domain_error&) {
    EXPECT_TRUE(is_last_process());
  } catch (const mpi::RemoteFailure& failure) {
    EXPECT_FALSE(is_last_process());
    EXPECT_EQ(failure.rank(), world_size() - 1);
  }
  EXPECT_EQ(mpi::bfs(Brittle{{1001}, false}, MPI_COMM_WORLD).states, 1001U);
}

template <class P>
std::uint64_t peak_bytes(const P& problem, MPI_Comm communicator) {
  std::uint64_t peak = 0;
  mpi::explore(problem, communicator, {.on_progress = [&](const Progress& now) {
                 peak = std::max(peak, now.bytes);
                 return true;
               }});
  return peak;
}

struct Sparse : RankedScramble {
  static std::uint64_t rank_count() { return std::uint64_t{1} << 30; }
};

TEST(Mpi, EachProcessHoldsOnlyItsShareOfTheBitmap) {
  const Sparse problem{{{1001}}};
  const auto alone = static_cast<double>(peak_bytes(problem, MPI_COMM_SELF));
  EXPECT_NEAR(static_cast<double>(peak_bytes(problem, MPI_COMM_WORLD)) / alone, 1.0 / world_size(),
              0.01);
}

}  // namespace
}  // namespace fewest::test

int main(int argc, char** argv) {
  MPI_Init(&argc, &argv);
  testing::InitGoogleTest(&argc, argv);
  const int status = RUN_ALL_TESTS();
  MPI_Finalize();
  return status;
}
