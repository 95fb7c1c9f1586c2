// The processes that a program starts. They are found through /proc; where there is none, only the
// program's process group is ended, and what it used is known only afterwards.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace fewest::stress {

struct Usage {
  double seconds = 0;
  std::uint64_t resident_bytes = 0;
  /// The most writable memory that one process has mapped, used or not.
  std::uint64_t requested_bytes = 0;
  bool ready_to_run = false;
};

Usage usage_of_session(pid_t leader);

/// While it lives, this process inherits the orphans of its descendants, wherever they have gone.
class Orphans {
 public:
  Orphans();
  Orphans(const Orphans&) = delete;
  Orphans& operator=(const Orphans&) = delete;
  ~Orphans();

  /// Kills and reaps them, and their own in turn. No program may be running.
  void end_all() const;

 private:
  std::vector<pid_t> new_children() const;

  /// Such as a shell's process substitution: none of a program's doing.
  std::vector<pid_t> earlier_children_;
};

}  // namespace fewest::stress
