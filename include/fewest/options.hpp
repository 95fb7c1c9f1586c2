// What every search is given, and the ways in which it can end.
#pragma once

#include "fewest/detail/language.hpp"

#include <cstdint>
#include <functional>
#include <limits>

namespace fewest {

/// `stopped` means that the answer is unknown. It is never a kind of `unsolvable`.
enum class Outcome : std::uint8_t { solved, unsolvable, stopped };

/// Why a search stopped; `none` when it ran to its end.
enum class Stop : std::uint8_t { none, states, bytes, time, cancelled, overflow, cost, steps };

inline constexpr std::uint64_t unlimited = UINT64_MAX;

struct Progress {
  std::uint64_t states = 0;       ///< States found so far.
  std::uint64_t bytes = 0;        ///< Memory that the search holds.
  std::uint64_t lower_bound = 0;  ///< No solution is shorter, or cheaper, than this.
  double seconds = 0;
  /// A solution this cheap is known. The engine's own searches know none before they end.
  std::uint64_t upper_bound = unlimited;
};

struct Options {
  std::uint64_t max_states = unlimited;
  /// Kept before memory is allocated, not after.
  std::uint64_t max_bytes = unlimited;
  double max_seconds = std::numeric_limits<double>::infinity();
  /// With more than one, a problem's const members and a visitor are called concurrently.
  unsigned threads = 1;
  /// False finds the length alone, in less memory.
  bool keep_path = true;
  /// Called every few thousand states, by one thread at a time. Returning false cancels.
  std::function<bool(const Progress&)> on_progress = nullptr;
  /// The search stops once it has proved that no solution costs this little. For the breadth-first
  /// searches, which count 1 a move, it is a bound on depth.
  std::uint64_t max_cost = unlimited;
};

}  // namespace fewest
