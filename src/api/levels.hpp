// What can be asked of a level. The command and the page both ask here, so they cannot disagree.
//
// Where a file has other fair readings, each question is put to all of them. If one leads to
// another answer, or meets a limit, its refusal is thrown: an answer never rests on a guess.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "input/level_file.hpp"
#include "maze/check/answer.hpp"
#include "maze/check/findings.hpp"

namespace fewest::api {

/// The one level at `path`, fit to be solved. Throws InputError, which may be UnfitLevel.
input::LoadedLevel load(const input::Files& files, const std::string& path,
                        const input::LevelOptions& options);

/// The same level as it was understood, fit or not, with what each rule matched.
input::LoadedLevel inspect(const input::Files& files, const std::string& path,
                           const input::LevelOptions& options);

enum class Detail : std::uint8_t { length, route, route_and_count };

/// The fewest moves. Throws InputError.
maze::Answer solve(const input::LoadedLevel& loaded, const Options& options, Detail detail);

/// --allow and --deny, as the user wrote them.
struct FindingOptions {
  std::vector<std::string> allow, deny;
};

/// Throws InputError, which names the option that is wrong.
maze::Policy policy_of(const FindingOptions& options);

struct Checked {
  maze::Policy policy;
  maze::Check check;
  maze::Verdict verdict = maze::Verdict::unknown;
  /// The names of the findings that are faults, each once.
  std::vector<std::string> faults;
  /// One that no finding needs is mistyped, or has outlived its finding.
  std::vector<input::Setting> allowances;
};

/// All that a designer asks. Throws InputError.
Checked check(const input::LoadedLevel& loaded, const FindingOptions& findings,
              const Options& options, maze::CheckOptions effort = {});

}  // namespace fewest::api
