#pragma once

#include <string>

#include "judges/plan.hpp"
#include "stress/tester.hpp"

namespace fewest::stress {

/// The mistake behind a shrunk failure, in words that teach; empty when unsure. `stage` is where
/// the program first failed. Runs it on more inputs.
std::string diagnose(Tester& tester, const Trial& failure, judges::Stage stage,
                     const judges::Plan& plan);

}  // namespace fewest::stress
