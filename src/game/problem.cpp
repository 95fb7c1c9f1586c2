#include "game/problem.hpp"

#include <atomic>

namespace fewest::game {

Problem::Problem(std::shared_ptr<const Program> program, Heartbeat heartbeat)
    : program_(std::move(program)), heartbeat_(std::move(heartbeat)) {
  static std::atomic<std::uint64_t> problems = 0;
  serial_ = ++problems;
  can_move_ = stepper().start() != MoveEnd::endless;
  start_.assign(stepper().state().begin(), stepper().state().end());
}

Problem::Worker& Problem::own_worker() const {
  // A thread takes the lock only when it turns from one problem to another.
  thread_local std::uint64_t last_serial = 0;
  thread_local Worker* last_worker = nullptr;
  if (last_serial != serial_) {
    const std::lock_guard<std::mutex> lock(workers_lock_);
    const std::thread::id thread = std::this_thread::get_id();
    if (!workers_.contains(thread))
      workers_.emplace(thread, Worker{Stepper(program_, heartbeat_), {}});
    last_worker = &workers_.at(thread);
    last_serial = serial_;
  }
  return *last_worker;
}

}  // namespace fewest::game
