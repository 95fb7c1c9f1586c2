// The words that all reports share for how a search ended.
#pragma once

#include <cstdint>
#include <string_view>

#include "base/verdict.hpp"
#include "fewest/options.hpp"
#include "messages/message.hpp"
#include "report/json_writer.hpp"

namespace fewest::report {

std::string_view name_of(Outcome outcome);
std::string_view name_of(Verdict verdict);

/// "the time limit was reached; raise --max-seconds".
Message describe(Stop stop);

/// "Unknown: ...", with a lower bound in moves, or in words such as "3 poured units".
Message stopped_sentence(Stop stop, std::uint64_t lower_bound);
Message stopped_sentence(Stop stop, const Message& lower_bound);

/// The fields "lower_bound" and "limit".
void write_stop(JsonWriter& json, Stop stop, std::uint64_t lower_bound);

}  // namespace fewest::report
