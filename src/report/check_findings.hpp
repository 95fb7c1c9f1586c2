// The findings of a check, in words.
#pragma once

#include <span>
#include <string>

#include "maze/check/findings.hpp"
#include "messages/message.hpp"
#include "report/json_writer.hpp"
#include "report/screen.hpp"

namespace fewest::report {

/// "fault", "note" or "allowed".
Message severity_name(Severity severity);

/// The fault `par`, as a line of a report and as an item of `findings`. Nothing if it is empty.
void write_par_fault(std::ostream& out, const Message& fault, const Screen& screen);
void write_par_fault(JsonWriter& json, const Message& fault);

Message describe(const maze::Level& level, const maze::Check& check, const maze::Finding& finding);

/// One sentence for findings of one kind, which is not the soft-lock.
Message describe(const maze::Level& level, const maze::Check& check,
                 std::span<const maze::Finding> findings);

/// Of findings of the kind unmatched-on-route, which need no check.
Message describe_unmatched(const maze::Level& level, std::span<const maze::Finding> findings);

/// The words about a winning route, and then the things on it that no rule matched, unless the
/// policy allows them.
Message with_unmatched(const Message& words, const maze::Level& level,
                       const maze::Solution& solution, const maze::Policy& policy);

/// "move 3, right into door A at row 1, column 4, uses up the last key a in hand".
Message describe_fatal_move(const maze::Level& level, const maze::SoftLock& soft_lock);

/// The rule that allows this one finding: "soft-lock:3,4".
std::string allowance_for(const maze::Level& level, const maze::Finding& finding);

}  // namespace fewest::report
