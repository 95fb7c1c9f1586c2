// The check of a maze, for a person, as JSON and as a picture.
#pragma once

#include <string>
#include <string_view>

#include "input/loaded_level.hpp"
#include "maze/check/check.hpp"
#include "report/check_writer.hpp"

namespace fewest::report {

struct MazeCheck {
  maze::Check check;
  search::Policy policy;
};

void write_check(const CheckWriter& writer, std::string_view title,
                 const input::LoadedLevel& loaded, const MazeCheck& checked);

/// The fields of an open object, from "line" on.
void write_check_fields(JsonWriter& json, const input::LoadedLevel& loaded,
                        const MazeCheck& checked, const Message& par_fault = {});

/// A whole SVG file: the level with its shortest win, its trap and what is never reached.
std::string check_svg(const input::LoadedLevel& loaded, const MazeCheck& checked,
                      Language language);

}  // namespace fewest::report
