// What can be asked of a level. The command and the page both ask here, so they cannot disagree.
//
// Where a file has other fair readings, each question is put to all of them. If one leads to
// another answer, or meets a limit, its refusal is thrown: an answer never rests on a guess.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "api/findings.hpp"
#include "input/level_file.hpp"
#include "maze/check/answer.hpp"
#include "maze/check/findings.hpp"

namespace fewest::api {

enum class Detail : std::uint8_t { length, route, route_and_count };

/// The fewest moves. Throws InputError.
maze::Answer solve(const input::LoadedLevel& loaded, const Options& options, Detail detail);

struct Checked : Judgement {
  maze::Policy policy;
  maze::Check check;
};

/// All that a designer asks. Throws InputError.
Checked check(const input::LoadedLevel& loaded, const FindingOptions& findings,
              const Options& options, maze::CheckOptions effort = {});

}  // namespace fewest::api
