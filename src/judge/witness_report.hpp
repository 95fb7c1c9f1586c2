// The right answer's route, for a person.
#pragma once

#include <iosfwd>
#include <string>

#include "judge/builtin/problem.hpp"
#include "report/screen.hpp"

namespace fewest::judge {

/// The route of each case of a legal input that has one, under its title. A long one is cut short.
void write_witnesses(std::ostream& out, const Problem& problem, const std::string& input,
                     const report::Screen& screen);

}  // namespace fewest::judge
