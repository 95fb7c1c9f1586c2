// What a check found, as named findings.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "maze/analysis/check.hpp"
#include "maze/level.hpp"
#include "report/check_policy.hpp"

namespace fewest::report {

struct Finding {
  Kind kind = Kind::unsolvable;
  Severity severity = Severity::note;
  maze::Cell place = 0;
  std::string message;
  /// Into the soft-lock, or past the door; it points into the Check.
  const maze::Route* route = nullptr;
};

/// In the order of Kind.
std::vector<Finding> findings_of(const maze::Level& level, const maze::Check& check,
                                 const Policy& policy);

/// From the best to the worst.
enum class Verdict : std::uint8_t { fine, unknown, fault };

Verdict verdict_of(const maze::Check& check, const std::vector<Finding>& findings);

/// "a, b and c", or for many, the first few and how many more.
std::string some_of(const std::vector<maze::Cell>& cells,
                    const std::function<std::string(maze::Cell)>& name);

/// "door A (2 of them) and key b".
std::string things_named(const maze::Level& level, const std::vector<maze::Cell>& cells);

/// "move 3, right into door A at row 1, column 4, uses up the last key a".
std::string describe_fatal_move(const maze::Level& level, const maze::SoftLock& soft_lock);

}  // namespace fewest::report
