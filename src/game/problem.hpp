// A level as a problem for the engine, with one input for a move.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "game/step.hpp"

namespace fewest::game {

/// Any number of threads may search it, and then all of them call the heartbeat. It throws what a
/// Stepper throws.
class Problem {
 public:
  /// What Stepper::state() gives.
  using State = std::vector<std::uint64_t>;
  using Move = Input;

  explicit Problem(std::shared_ptr<const Program> program, Heartbeat heartbeat = {});

  const State& start() const { return start_; }
  static bool is_goal(const State& state) { return Stepper::is_won(state); }

  /// A move that changes nothing, or never settles, is left out.
  void successors(const State& state, auto&& emit) const {
    if (!can_move_ || is_goal(state)) return;
    Worker& worker = own_worker();
    State next = std::move(worker.spare);
    for (const Input input : program_->inputs) {
      worker.stepper.load(state);
      if (worker.stepper.play(input) == MoveEnd::endless) continue;
      const ConstWords after = worker.stepper.state();
      next.assign(after.begin(), after.end());
      if (next != state) emit(input, std::as_const(next));
    }
    worker.spare = std::move(next);
  }

  /// False if the level's first turns never settle.
  bool can_move() const { return can_move_; }
  const Program& program() const { return *program_; }
  /// The calling thread's. While `emit` runs, it has just made that move.
  Stepper& stepper() const { return own_worker().stepper; }

 private:
  struct Worker {
    Stepper stepper;
    State spare;
  };

  Worker& own_worker() const;

  std::shared_ptr<const Program> program_;
  Heartbeat heartbeat_;
  /// No other problem has had it, as one may have had this one's address.
  std::uint64_t serial_;
  mutable std::mutex workers_lock_;
  mutable std::map<std::thread::id, Worker> workers_;
  State start_;
  bool can_move_ = true;
};

}  // namespace fewest::game
