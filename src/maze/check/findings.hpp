// What a check found, as named findings, and which of those are faults.
#pragma once

#include <vector>

#include "maze/check/check.hpp"
#include "maze/model/replay.hpp"

namespace fewest::maze {

struct Finding {
  FindingKind kind = FindingKind::unsolvable;
  Severity severity = Severity::note;
  Cell place = 0;
  /// Of a soft-lock, a pocket or a bypass: its index in the Check's list of those. Of a thing
  /// that no rule matched, its index in the level's labels.
  std::size_t index = 0;
  /// Into the soft-lock, or past the door. It points into the Check.
  const Route* route = nullptr;
};

/// A designer names a cell by ROW,COLUMN as in the JSON, by its place in the words of the report,
/// or by the name of its key or its object. `level` must outlive the result.
search::NamesPlace names_of(const Level& level, Cell cell);

/// A soft-lock is a fault, unless its fatal move pushes a crate or breaks floor: in such a puzzle
/// nearly every play can be spoilt, and the designer means it to be.
Severity severity_of(const SoftLock& soft_lock, const Level& level, const Policy& policy);

/// In the order of FindingKind.
std::vector<Finding> findings_of(const Level& level, const Check& check, const Policy& policy);

/// The things that no rule matched and that a walker or a crate crosses, each at the first such
/// cell in reading order.
std::vector<Finding> unmatched_on_route(const Level& level, const Replay& route,
                                        const Policy& policy = {});
/// The same for the solution's best win.
std::vector<Finding> unmatched_on_route(const Level& level, const Solution& solution,
                                        const Policy& policy = {});

/// Of a finding that has a route.
Replay replay_of(const Level& level, const Finding& finding);

}  // namespace fewest::maze
