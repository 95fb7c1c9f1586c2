// The picture of a jug puzzle, as a whole SVG file.
#pragma once

#include <string>

#include "report/jug_report.hpp"

namespace fewest::report {

/// The jugs after each move; of a long route, the two ends.
std::string jug_svg(const JugAnswer& answer, Language language = Language::english);
/// The layers as a bar chart.
std::string jug_svg(const jugs::Exploration& found, Language language = Language::english);

}  // namespace fewest::report
