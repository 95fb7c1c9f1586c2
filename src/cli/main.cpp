#include <new>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "messages/common.hpp"
#include "messages/usage.hpp"
#include "platform/terminal.hpp"

namespace fewest::cli {
namespace {

Exit run(std::vector<std::string> words) {
  try {
    return parse_and_run(std::move(words));
  } catch (const input::InputError& error) {
    const auto [exit, message] = refusal_of(error, "fewest");
    tell(message);
    return exit;
  } catch (const std::bad_alloc&) {
    tell(msg::at_place("fewest", msg::out_of_memory()));
  } catch (const std::exception& error) {
    tell(msg::unknown_after_failure(error.what()));
  }
  return Exit::unknown;
}

/// A result that did not arrive must not pass for one that did.
Exit run_and_flush(std::vector<std::string> words) {
  StandardOutput output;
  const Exit exit = run(std::move(words));
  const std::error_code error = output.flush();
  if (!error) return exit;
  if (error != std::errc::broken_pipe) {
    tell(msg::output_cannot_be_written(error.message()));
  }
  return Exit::bad_input;
}

}  // namespace
}  // namespace fewest::cli

int main(int count, char** words) {
  fewest::platform::prepare_streams();
  return static_cast<int>(fewest::cli::run_and_flush({words + 1, words + count}));
}
