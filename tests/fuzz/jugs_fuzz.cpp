// Three lines, for the capacities, the start and the goal, give a located error or an answer that
// agrees with the plain search and can be reported.
#include <cstdint>
#include <cstdlib>
#include <sstream>

#include "fewest/bfs.hpp"
#include "input/input_error.hpp"
#include "input/text/lines.hpp"
#include "input/text/read_jugs.hpp"
#include "report/jug_svg.hpp"

namespace fewest {
namespace {

void check_answer(const jugs::Puzzle& puzzle, const jugs::Question& question) {
  const Options options{.max_states = 300, .max_bytes = 1 << 20};
  const jugs::Solution solution = jugs::solve(puzzle, question, options);
  std::ostringstream out;
  report::write_jug_text(out, {puzzle, question, solution}, {.terminal = true});
  out << report::jug_svg({puzzle, question, solution});
  const Summary plain = bfs(jugs::Rules{puzzle, question.goal}, options);
  if (plain.outcome == Outcome::stopped || solution.outcome == Outcome::stopped) return;
  if (plain.outcome != solution.outcome) std::abort();
  if (plain.solved() && question.minimize == jugs::Minimize::moves &&
      plain.length != solution.length)
    std::abort();
}

}  // namespace
}  // namespace fewest

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace fewest;
  if (size == 0) return 0;
  const unsigned choices = bytes[0];
  std::string_view lines(reinterpret_cast<const char*>(bytes) + 1, size - 1);
  try {
    jugs::Puzzle puzzle = input::read_capacities(input::take_line(lines), "capacities");
    const std::string_view start = input::take_line(lines);
    if (!start.empty()) puzzle.start = input::read_start(start, puzzle, "start");
    puzzle.tap = (choices & 1) == 0;
    const auto kind = static_cast<jugs::Goal::Kind>(choices / 8 % 3);
    check_answer(puzzle, {input::read_goal(kind, lines, puzzle, "goal"),
                          static_cast<jugs::Minimize>(choices >> 1 & 1), (choices & 4) != 0});
  } catch (const input::InputError& error) {
    if (error.place().column == 0) std::abort();
  }
  return 0;
}
