// What a check found, as named findings, and how much each of them weighs.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maze/analysis/check.hpp"
#include "maze/level.hpp"

namespace fewest::report {

enum class Kind : std::uint8_t {
  unsolvable,
  soft_lock,
  door_without_key,
  key_without_door,
  unreachable,
  bypassable_door,
  removable_key,
  needed_key,
};

enum class Severity : std::uint8_t { fault, note, allowed };

/// The stable names: "soft-lock", "fault".
std::string_view name_of(Kind kind);
std::string_view name_of(Severity severity);

/// Which findings are faults. By default, an unsolvable level and a soft-lock.
class Policy {
 public:
  /// Applies "NAME" or "NAME:PLACE". Throws InputError, which names `origin`.
  void allow(std::string_view rule, std::string_view origin);
  /// Applies "NAME". What is allowed stays so. Throws InputError, which names `origin`.
  void deny(std::string_view name, std::string_view origin);

  Severity severity(Kind kind, const maze::Level& level, maze::Cell place) const;

 private:
  struct Allowance {
    Kind kind = Kind::unsolvable;
    /// Empty for anywhere.
    std::string place;
  };

  std::vector<Allowance> allowed_;
  std::vector<Kind> denied_{Kind::unsolvable, Kind::soft_lock};
};

/// The rule that allows this one finding: "soft-lock:3,4".
std::string allowance_for(Kind kind, const maze::Level& level, maze::Cell place);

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

/// "move 3, right into door A at row 1, column 4, uses up the last key a".
std::string describe_fatal_move(const maze::Level& level, const maze::SoftLock& soft_lock);

}  // namespace fewest::report
