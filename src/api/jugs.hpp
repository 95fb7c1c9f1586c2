// What can be asked of water jugs. Each function throws InputError.
#pragma once

#include <optional>
#include <string>

#include "input/files.hpp"
#include "report/jug_report.hpp"

namespace fewest::api {

/// A puzzle as the user wrote it. Each Source is named for its option, or for its field on the
/// page.
struct JugRequest {
  /// The capacities. With no `goal`, solve() takes it for two capacities and the amount wanted in
  /// each.
  input::Source jugs;
  std::optional<input::Source> start;
  bool has_tap = true;
  std::optional<jugs::Goal::Kind> goal;
  /// Those of the goal.
  input::Source amounts;
  /// "moves" or "water".
  std::string minimize = "moves";
  bool counts = false;
};

report::JugAnswer solve(const JugRequest& request, const Options& options);
/// Counts the states at each distance from the start.
Exploration explore(const JugRequest& request, const Options& options);

}  // namespace fewest::api
