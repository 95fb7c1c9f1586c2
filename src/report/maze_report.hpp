// The answer for a maze, for a person, as JSON and as a picture.
#pragma once

#include <iosfwd>
#include <string>

#include "maze/check/answer.hpp"
#include "maze/check/findings.hpp"
#include "report/outcome.hpp"

namespace fewest::report {

/// "7 moves to the exit", "Unsolvable" or "Unknown". It names the things on the route that no rule
/// matched, unless the policy allows them, so the solution must have its route.
Message headline(const maze::Level& level, const maze::Solution& solution,
                 const maze::Policy& policy = {});

/// `blockage` is needed only of a level that cannot be won.
Result result_of(const maze::Level& level, const maze::Solution& solution,
                 const maze::Blockage& blockage, const maze::Policy& policy = {});

void write_maze_text(std::ostream& out, const maze::Level& level, const maze::Answer& answer,
                     const Screen& screen);

/// The fields of an open object.
void write_maze_fields(JsonWriter& json, const maze::Level& level, const maze::Answer& answer);

/// A whole SVG file.
std::string answer_svg(const maze::Level& level, const maze::Solution& solution, Language language);

/// Opens an item of "findings", with "place", "message", and "key" where that applies.
void begin_finding(JsonWriter& json, const maze::Level& level, const maze::Finding& finding,
                   const Message& message);

}  // namespace fewest::report
