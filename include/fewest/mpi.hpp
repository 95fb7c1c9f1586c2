// `explore` and `bfs` over the processes of an MPI communicator. Link the target fewest::mpi.
//
// Every process makes the call, with an equal problem and the same Options::keep_path, and every
// one gets the same result. Options::max_states counts the states of all; the other limits and
// on_progress are each process's own, and whichever stops one stops all. Each uses one thread.
// States travel as their bytes, so the machines must agree on their layout and hashes.
#pragma once

#include "fewest/detail/language.hpp"

#include <mpi.h>

#include <concepts>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "fewest/detail/check_problem.hpp"
#include "fewest/detail/mpi_layers.hpp"

namespace fewest {
namespace mpi {

template <class Answer>
struct WithTraffic : Answer {
  /// By all processes together, without MPI's own headers.
  std::uint64_t bytes_sent = 0;
};

}  // namespace mpi

namespace detail {

template <class P>
constexpr bool check_travels() {
  using State = typename P::State;
  constexpr bool travels =
      std::is_trivially_copy_constructible_v<State> && std::is_trivially_destructible_v<State>;
  static_assert(travels, "fewest: MPI sends a State as its bytes, so it must not own memory");
  return travels;
}

template <class P, class Visit>
mpi::WithTraffic<Exploration> explore_distributed(const P& problem, MPI_Comm communicator,
                                                  Visit& visit, const Options& options) {
  Budget budget(options);
  Peers peers(communicator, budget);
  DistributedLayers<P> layers(problem, budget, peers, false, Duplicates::spoil_answer);
  mpi::WithTraffic<Exploration> found;
  const auto show = [&](const typename P::State& state) {
    if (!budget.stopped()) detail::visit_state(visit, state, found.layers.size(), budget);
  };
  for (;;) {
    // Room comes first: a refusal is then known to all before any of them counts the layer.
    peers.attempt(
        [&] { static_cast<void>(make_room(found.layers, found.layers.size() + 1, budget)); });
    const std::uint64_t size = layers.advance(show);
    if (size == 0 || !add_layer(found, size, budget)) break;
    budget.prove(found.layers.size());
  }
  found.stop = peers.stop();
  found.bytes_sent = peers.sum(peers.bytes_sent());
  return found;
}

/// Expands each layer again, without a lookup or a message, to find a parent in it.
template <class P>
void trace_distributed(const P& problem, DistributedLayers<P>& layers, Peers& peers, Budget& budget,
                       std::uint64_t depth, ResultOf<P>& result) {
  using State = typename P::State;
  List<State> backwards(budget);
  for (std::optional<State> at = result.goal; at; --depth) {
    backwards.push(*at);
    if (depth == 0) break;
    at = layers.choose(depth - 1,
                       [&](const State& state) { return detail::leads_to(problem, state, *at); });
  }
  if (peers.stop() != Stop::none) return;
  peers.attempt([&] {
    if (backwards.size() != result.length + 1) reject_path();
    static_cast<void>(detail::recover_moves<false>(problem, backwards, result, budget));
  });
  static_cast<void>(peers.meet_with({}));
}

template <class P>
mpi::WithTraffic<ResultOf<P>> bfs_distributed(const P& problem, MPI_Comm communicator,
                                              const Options& options) {
  using State = typename P::State;
  Budget budget(options);
  Peers peers(communicator, budget);
  DistributedLayers<P> layers(problem, budget, peers, options.keep_path, Duplicates::cost_time);
  mpi::WithTraffic<ResultOf<P>> result;
  std::uint64_t depth = 0;
  while (layers.advance([](const State& /*state*/) {}) != 0) {
    result.goal = layers.choose(depth, [&](const State& state) { return problem.is_goal(state); });
    if (result.goal || peers.stop() != Stop::none) break;
    budget.prove(++depth);
  }
  if (result.goal) {
    conclude_solved(result, depth, depth);
    if (options.keep_path) detail::trace_distributed(problem, layers, peers, budget, depth, result);
  }
  if (peers.stop() != Stop::none) {
    result = {};
    result.outcome = Outcome::stopped;
    result.stop = peers.stop();
  }
  result.lower_bound = depth;
  result.states = layers.found();
  result.bytes_sent = peers.sum(peers.bytes_sent());
  return result;
}

}  // namespace detail

namespace mpi {

/// As fewest::explore. visit(state, depth) is called on the process that owns the state.
template <class P, class Visit>
  requires(!std::convertible_to<Visit, Options>)
WithTraffic<Exploration> explore(const P& problem, MPI_Comm communicator, Visit&& visit,
                                 const Options& options = {}) {
  if constexpr (detail::check_problem<P, detail::Needs::moves>()) {
    if constexpr (detail::check_travels<P>())
      return detail::explore_distributed(problem, communicator, visit, options);
  }
  return {};
}

template <class P>
WithTraffic<Exploration> explore(const P& problem, MPI_Comm communicator,
                                 const Options& options = {}) {
  return mpi::explore(
      problem, communicator, [](const auto& /*state*/, std::uint64_t /*depth*/) {}, options);
}

/// As fewest::bfs, but it completes the goal's layer, and may give another of the shortest paths.
template <class P>
WithTraffic<ResultOf<P>> bfs(const P& problem, MPI_Comm communicator, const Options& options = {}) {
  if constexpr (detail::check_problem<P, detail::Needs::goal>()) {
    if constexpr (detail::check_travels<P>())
      return detail::bfs_distributed(problem, communicator, options);
  }
  return {};
}

}  // namespace mpi
}  // namespace fewest
