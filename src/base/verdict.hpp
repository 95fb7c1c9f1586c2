// What a check makes of a finding and of a level, in any kind of puzzle.
#pragma once

#include <cstdint>

namespace fewest {

enum class Severity : std::uint8_t { fault, note, allowed };

/// From the best to the worst.
enum class Verdict : std::uint8_t { fine, unknown, fault };

}  // namespace fewest
