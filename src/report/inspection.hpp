// A level as it was understood: its grid, what is in it, and what each rule matched.
#pragma once

#include <iosfwd>

#include "input/loaded_level.hpp"
#include "report/screen.hpp"

namespace fewest::report {

void write_inspection(std::ostream& out, const input::LoadedLevel& loaded, const Screen& screen);

}  // namespace fewest::report
