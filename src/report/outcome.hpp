// The words that all reports share for how a search ended.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "fewest/options.hpp"
#include "report/json_writer.hpp"

namespace fewest::report {

std::string_view name_of(Outcome outcome);

/// "the time limit was reached; raise --max-seconds".
std::string_view describe(Stop stop);

/// "Unknown: ...", with the bound in `unit`s.
std::string stopped_sentence(Stop stop, std::uint64_t lower_bound, std::string_view unit = "move");

/// The fields "lower_bound" and "limit".
void write_stop(JsonWriter& json, Stop stop, std::uint64_t lower_bound);

}  // namespace fewest::report
