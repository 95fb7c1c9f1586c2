// What `stress` found, for a person and in JSON.
#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "judge/hunt.hpp"
#include "report/screen.hpp"

namespace fewest::judge {

struct Report {
  /// It is null for a problem from a folder.
  const Problem* problem;
  const Findings& findings;
  std::uint64_t seed = 0;
  /// The command line that repeats the run.
  std::vector<std::string> again;
  /// Where the failing input was saved.
  std::optional<std::string> saved;
};

/// The verdict, the input and the outputs. It can be written before there is any advice.
void write_failure(std::ostream& out, const Report& report, const report::Screen& screen);
/// What follows the failure; or, where there is none, the whole report.
void write_conclusion(std::ostream& out, const Report& report, const report::Screen& screen);

/// One object and a line end.
void write_json(std::ostream& out, const Report& report);

}  // namespace fewest::judge
