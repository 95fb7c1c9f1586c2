// What the text, the JSON and the picture of a jug puzzle share.
#pragma once

#include <cstddef>
#include <cstdint>

#include "report/jug_report.hpp"

namespace fewest::report {

/// 'A' for the first.
inline char jug_letter(std::size_t jug) { return static_cast<char>('A' + jug); }

/// "fill A", "empty B", "pour A into B".
Message name_of(jugs::Move move);

/// "6 moves to hold 4 in any jug", "Unsolvable" or "Unknown".
Message headline(const JugAnswer& answer);
/// "16 states, the farthest 7 moves from the start" or "Unknown".
Message headline(const Exploration& found);

/// Why there is no route; or a whole sentence, from "Unknown", on why there is no answer.
Message reason(const JugAnswer& answer);
Message reason(const Exploration& found);

/// What a report shows of a route: all of it, or if that is over `most` moves, `kept` at each end.
/// Calls show(playback) after each move shown, while that returns true, and skipped(moves) between.
void show_route(const JugAnswer& answer, std::uint64_t most, std::uint64_t kept, auto&& show,
                auto&& skipped) {
  const std::uint64_t length = answer.solution.length;
  for (jugs::Playback play(answer.puzzle, answer.solution.route); play.next() && show(play);) {
    if (length <= most || play.moves_made() != kept) continue;
    play.skip(length - 2 * kept);
    skipped(length - 2 * kept);
  }
}

}  // namespace fewest::report
