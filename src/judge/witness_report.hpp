// The right answer's route, for a person.
#pragma once

#include <iosfwd>

#include "judge/builtin/context.hpp"
#include "report/screen.hpp"

namespace fewest::judge {

/// A long route is cut short.
void write_witness(std::ostream& out, const Witness& witness, const report::Screen& screen);

}  // namespace fewest::judge
