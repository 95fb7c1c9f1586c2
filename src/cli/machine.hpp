// What this process may use, and what it is connected to.
#pragma once

#include <cstdint>

#include "report/screen.hpp"

namespace fewest::cli {

/// Within the affinity mask and the control group's quota.
unsigned usable_cores();
/// Within the address-space limit and the control group's limit.
std::uint64_t usable_bytes();

/// A terminal that understands colour and redrawing.
bool is_live_terminal(int descriptor);
report::Screen standard_output_screen();

}  // namespace fewest::cli
