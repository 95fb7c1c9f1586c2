// The findings in a maze, in words.
#pragma once

#include <span>

#include "maze/check/findings.hpp"
#include "messages/message.hpp"

namespace fewest::report {

/// Why a level cannot be won: a few whole sentences on one line, of bounded length. Where a limit
/// was reached it says less, and nothing untrue.
Message describe(const maze::Level& level, const maze::Blockage& blockage);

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

}  // namespace fewest::report
