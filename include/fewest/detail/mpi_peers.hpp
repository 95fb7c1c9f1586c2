// How the processes of one search talk, and how they all come to the same end.
//
// A process never leaves on its own. It notes a limit or an exception, skips its work, and tells
// the others at the next meeting, which all of them attend. They all stop there.
#pragma once

#include <mpi.h>

#include <cstddef>
#include <cstdint>
#include <exception>
#include <stdexcept>
#include <string>
#include <vector>

#include "fewest/budget.hpp"

namespace fewest::mpi {

/// Thrown on all the other processes when a problem or visitor throws on one.
class RemoteFailure : public std::runtime_error {
 public:
  explicit RemoteFailure(int rank)
      : std::runtime_error("fewest: the search failed on MPI rank " + std::to_string(rank)),
        rank_(rank) {}

  int rank() const { return rank_; }

 private:
  int rank_;
};

}  // namespace fewest::mpi

namespace fewest::detail {

class Peers {
 public:
  /// What one process tells another at a meeting.
  struct Note {
    std::uint64_t number = 0;
    /// States that the sender has found since its last note.
    std::uint64_t found = 0;
    bool flag = false;
    bool failed = false;
    Stop stop = Stop::none;
  };

  /// On a communicator of its own, so that no message of the caller's is ever taken for ours.
  Peers(MPI_Comm communicator, Budget& budget) : budget_(budget) {
    MPI_Comm_dup(communicator, &communicator_);
    MPI_Comm_set_errhandler(communicator_, MPI_ERRORS_ARE_FATAL);
    MPI_Comm_rank(communicator_, &self_);
    int size = 0;
    MPI_Comm_size(communicator_, &size);
    told_.resize(static_cast<std::size_t>(size));
    heard_.resize(told_.size());
    requests_.reserve(2 * told_.size());
  }

  Peers(const Peers&) = delete;
  Peers& operator=(const Peers&) = delete;
  ~Peers() { MPI_Comm_free(&communicator_); }

  std::size_t size() const { return told_.size(); }
  std::size_t self() const { return static_cast<std::size_t>(self_); }

  /// As agreed at the last meeting, and so the same on every process.
  Stop stop() const { return stop_; }
  const std::vector<Note>& heard() const { return heard_; }
  std::uint64_t bytes_sent() const { return bytes_sent_; }

  /// All of the user's code runs inside this.
  template <class Work>
  void attempt(const Work& work) {
    if (failure_ || budget_.stopped()) return;
    try {
      work();
    } catch (...) {
      failure_ = std::current_exception();
    }
  }

  /// Tells each peer note_for(peer). False when all must stop; throws when any has failed.
  template <class NoteFor>
  [[nodiscard]] bool meet(const NoteFor& note_for) {
    for (std::size_t peer = 0; peer < size(); ++peer) {
      told_[peer] = note_for(peer);
      told_[peer].failed = failure_ != nullptr;
      told_[peer].stop = budget_.stop();
    }
    MPI_Alltoall(told_.data(), sizeof(Note), MPI_BYTE, heard_.data(), sizeof(Note), MPI_BYTE,
                 communicator_);
    bytes_sent_ += (size() - 1) * sizeof(Note);
    if (failure_) std::rethrow_exception(failure_);
    for (std::size_t peer = 0; peer < size(); ++peer) {
      if (heard_[peer].failed) throw mpi::RemoteFailure(static_cast<int>(peer));
      if (stop_ == Stop::none) stop_ = heard_[peer].stop;
    }
    return stop_ == Stop::none;
  }

  [[nodiscard]] bool meet_with(const Note& note) {
    return meet([&](std::size_t /*peer*/) { return note; });
  }

  /// Begins a transfer, which `finish_transfers` completes.
  void send(std::size_t peer, const void* data, std::size_t bytes) {
    if (bytes == 0) return;
    MPI_Isend(data, static_cast<int>(bytes), MPI_BYTE, static_cast<int>(peer), 0, communicator_,
              &requests_.emplace_back());
    bytes_sent_ += bytes;
  }

  void receive(std::size_t peer, void* data, std::size_t bytes) {
    if (bytes == 0) return;
    MPI_Irecv(data, static_cast<int>(bytes), MPI_BYTE, static_cast<int>(peer), 0, communicator_,
              &requests_.emplace_back());
  }

  void finish_transfers() {
    MPI_Waitall(static_cast<int>(requests_.size()), requests_.data(), MPI_STATUSES_IGNORE);
    requests_.clear();
  }

  void broadcast(std::size_t sender, void* data, std::size_t bytes) {
    MPI_Bcast(data, static_cast<int>(bytes), MPI_BYTE, static_cast<int>(sender), communicator_);
    if (sender == self()) bytes_sent_ += (size() - 1) * bytes;
  }

  std::uint64_t sum(std::uint64_t value) const {
    MPI_Allreduce(MPI_IN_PLACE, &value, 1, MPI_UINT64_T, MPI_SUM, communicator_);
    return value;
  }

 private:
  Budget& budget_;
  MPI_Comm communicator_ = MPI_COMM_NULL;
  int self_ = 0;
  std::vector<Note> told_;
  std::vector<Note> heard_;
  std::vector<MPI_Request> requests_;
  std::exception_ptr failure_;
  Stop stop_ = Stop::none;
  std::uint64_t bytes_sent_ = 0;
};

}  // namespace fewest::detail
