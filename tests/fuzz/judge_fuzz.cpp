// The first byte picks a problem. The rest, as its input, gives an answer, a limit, or a located
// error and no output; as a program's output, it is judged without harm.
#include <cstdint>
#include <cstdlib>

#include "base/unicode.hpp"
#include "input/input_error.hpp"
#include "judge/builtin/inputs.hpp"
#include "judge/builtin/problem.hpp"

namespace fewest::judge {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void read_as_input(const Problem& problem, const std::string& bytes) {
  const Options options{.max_states = 2000, .max_bytes = 16 * megabyte};
  Context context{problem, {"fuzz", decode(bytes)}, Budget(options)};
  try {
    const Output output = problem.answer(context);
    require(!output.empty() || problem.max_cases > 1);
    context.for_each_line(output, [](std::string_view line) {
      require(!line.empty());
      return true;
    });
  } catch (const AnswerUnknown& limit) {
    require(limit.stop != Stop::none);
  } catch (const input::InputError& error) {
    require(error.place().line > 0 && error.place().column > 0 && !error.hint().empty());
    require(error.hint().english().find("--as") == std::string::npos);
  }
}

void read_as_output(const Problem& problem, const std::string& bytes) {
  const Input input{random_case(problem, 1, Stage::tiny, bytes.size() % 8)};
  const std::string expected = expected_output(problem, problem.write(input));
  const Fault fault = find_fault(problem, input, expected, bytes);
  require(!fault || fault->english() == printable(fault->english()));
  // Whatever follows a right answer, but for blanks, makes it wrong.
  const bool blank = bytes.find_first_not_of(" \t\r\n") == std::string::npos;
  require(find_fault(problem, input, expected, expected + bytes).has_value() != blank);
}

}  // namespace
}  // namespace fewest::judge

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  const auto problems = fewest::judge::all_problems();
  const fewest::judge::Problem& problem = *problems[data[0] % problems.size()];
  const std::string bytes(data + 1, data + size);
  fewest::judge::read_as_input(problem, bytes);
  fewest::judge::read_as_output(problem, bytes);
  return 0;
}
