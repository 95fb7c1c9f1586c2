// The answer to a jug puzzle, for a person and in JSON. For people, the jugs are A, B, C and so on.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>

#include "jugs/explore.hpp"
#include "jugs/solve.hpp"
#include "report/json_writer.hpp"
#include "report/screen.hpp"

namespace fewest::report {

/// A puzzle, what was asked of it and what came of that.
struct JugAnswer {
  jugs::Puzzle puzzle;
  jugs::Question question;
  jugs::Solution solution;
};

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

/// A line a move, shortened on a terminal. It takes constant memory, and ends early if `out` fails.
void write_jug_text(std::ostream& out, const JugAnswer& answer, const Screen& screen);
void write_jug_text(std::ostream& out, const jugs::Exploration& found, const Screen& screen);

/// The fields of an open object.
void write_jug_fields(JsonWriter& json, const JugAnswer& answer);
void write_jug_fields(JsonWriter& json, const jugs::Exploration& found);

}  // namespace fewest::report
