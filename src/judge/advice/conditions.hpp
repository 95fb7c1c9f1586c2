// What a program's failures have in common: a condition on their inputs, or a constant error.
#pragma once

#include "judge/advice/evidence.hpp"

namespace fewest::judge {

/// A condition without which no input fails. Of those that hold of every failure so far, the one
/// that the fewest inputs meet is tested on new inputs, until one is borne out. Else it is empty.
Message necessary_condition(Evidence& evidence);

/// That all the answers are off by as much as the failure's, or that most are off by one. Else it
/// is empty.
Message constant_error(const Evidence& evidence);

}  // namespace fewest::judge
