// What a program's failures have in common, and its passes lack.
//
// A condition on inputs is a candidate if it holds of every failure so far. The narrowest is tried
// first, on new inputs of both kinds. It is said only if none without it fails, while so many with
// it do that, were it of no account, several of the others would have.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "judge/advice/evidence.hpp"

namespace fewest::judge {

/// The way in which all of a program's failures go wrong.
enum class ErrorKind : std::uint8_t {
  mixed,
  crash,
  /// It prints the same whatever the right answer is.
  constant,
  /// Its answer is always off by the same number.
  offset,
  /// Its answer is too long, or it finds no way where there is one.
  misses_routes,
  /// Its answer is too short, or it finds a way where there is none.
  invents_routes,
};

struct Condition {
  /// It completes "It is wrong only when".
  Message when;
  TestPredicate holds;
  /// Where to look for the mistake. It may be empty.
  Message lesson;
  /// The kinds of error that the lesson explains. Empty stands for all of them.
  std::vector<ErrorKind> explains;
  /// Whether the mistake of the lesson would fail on most of the inputs of which it holds.
  bool explains_only_most = false;
};

/// The conditions that could tell this failure's input from others. Of two that fit equally well,
/// the earlier is said.
std::vector<Condition> conditions_for(const TestSuite& suite, const Test& failure);

/// Both are empty if nothing was borne out.
struct Pattern {
  Message finding;
  Message lesson;
};

Pattern find_pattern(Evidence& evidence);

}  // namespace fewest::judge
