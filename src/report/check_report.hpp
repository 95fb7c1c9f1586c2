// The check of a level, for a person and as JSON.
#pragma once

#include <iosfwd>
#include <string>
#include <string_view>

#include "maze/check/check.hpp"
#include "maze/model/level.hpp"
#include "report/check_findings.hpp"
#include "report/json_writer.hpp"
#include "report/screen.hpp"

namespace fewest::report {

/// "14 moves to the exit, but a player can get stuck in 5 moves".
Message summary(const maze::Level& level, const maze::Check& check,
                const maze::Policy& policy = {});

void write_check(std::ostream& out, std::string_view file, const maze::Level& level,
                 const maze::Check& check, const maze::Policy& policy, const Screen& screen);

/// The fields of an open object. `part` names the level, where the file gives several, and
/// `lines` has the line of each row, in a pack.
void write_check_fields(JsonWriter& json, std::string_view file, const maze::Level& level,
                        const maze::Check& check, const maze::Policy& policy = {},
                        std::string_view part = {}, std::span<const std::size_t> lines = {},
                        const Message& par_fault = {});

/// A whole SVG file: the level with its shortest win, its trap and what is never reached.
std::string check_svg(std::string_view file, const maze::Level& level, const maze::Check& check,
                      Language language = Language::english);

}  // namespace fewest::report
