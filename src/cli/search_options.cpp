#include "cli/search_options.hpp"

#include <chrono>
#include <cmath>
#include <cstdlib>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "cli/output.hpp"
#include "input/input_error.hpp"
#include "messages/usage.hpp"
#include "platform/interrupt.hpp"
#include "platform/machine.hpp"

namespace fewest::cli {
namespace {

constexpr std::uint64_t max_threads = 1024;

void show_progress(const Progress& progress, std::string_view unit) {
  const std::string upper =
      progress.upper_bound == unlimited ? "" : format(" and at most {}", progress.upper_bound);
  show_status(format("{:.0f} s: {} states, {} MiB, at least {}{}", progress.seconds,
                     progress.states, progress.bytes >> 20, counted(progress.lower_bound, unit),
                     upper));
}

/// The plain decimal that `word` begins with, which is taken off it; or 0.
double take_decimal(std::string_view& word) {
  const std::string digits(word.substr(0, word.find_first_not_of("0123456789.")));
  char* end = nullptr;
  const double number = std::strtod(digits.c_str(), &end);
  word.remove_prefix(end - digits.c_str());
  return number;
}

[[noreturn]] void refuse(std::string_view word, std::string_view option, const Message& kind,
                         const Message& example) {
  throw input::InputError({}, msg::value_is_not(option, excerpt(word), kind),
                          msg::write_it_as(example));
}

}  // namespace

std::vector<Parameter> search_parameters() {
  return {
      {"--max-seconds", "SECONDS", "Give up after this long, with exit code 3"},
      {"--max-memory", "SIZE",
       "Give up rather than search in more memory, such as 512M (default: half of what the process "
       "may use)"},
      {"--threads", "N", "Use at most N threads (default: the cores that the process may use)"}};
}

Options search_options(const Arguments& arguments, std::string_view unit) {
  Options options;
  if (const auto seconds = arguments.value("--max-seconds"))
    options.max_seconds = parse_seconds(*seconds, "--max-seconds");
  const auto memory = arguments.value("--max-memory");
  options.max_bytes = memory ? parse_bytes(*memory, "--max-memory") : platform::usable_bytes() / 2;
  const auto threads = arguments.number("--threads", 1, max_threads);
  options.threads = threads ? static_cast<unsigned>(*threads) : platform::usable_cores();

  platform::catch_interrupts();
  const auto due = std::chrono::steady_clock::now() + std::chrono::seconds(1);
  options.on_progress = [live = can_show_progress(), due, unit](const Progress& progress) {
    if (live && std::chrono::steady_clock::now() >= due) show_progress(progress, unit);
    return !platform::interrupted();
  };
  return options;
}

std::uint64_t parse_bytes(std::string_view word, std::string_view option) {
  std::string_view unit = word;
  double bytes = take_decimal(unit);
  const std::size_t power =
      unit.empty() ? std::string_view::npos : std::string_view("KMGT").find(upper_case(unit[0]));
  if (power != std::string_view::npos) {
    bytes = std::ldexp(bytes, 10 * static_cast<int>(power + 1));
    unit.remove_prefix(unit.ends_with("iB") ? 2 : 1);
  }
  if (!(unit.empty() || unit == "B" || unit == "b") || bytes < 1 || bytes >= 0x1p63)
    refuse(word, option, msg::a_size(), one_of({"512M", "2G"}));
  return static_cast<std::uint64_t>(bytes);
}

double parse_seconds(std::string_view word, std::string_view option) {
  std::string_view unit = word;
  const double seconds = take_decimal(unit);
  if (unit == word || !(unit.empty() || unit == "s") || !std::isfinite(seconds))
    refuse(word, option, msg::a_number_of_seconds(), one_of({"2", "0.5"}));
  return seconds;
}

}  // namespace fewest::cli
