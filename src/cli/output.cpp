#include "cli/output.hpp"

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <iostream>
#include <mutex>
#include <optional>
#include <tuple>

#include "base/unicode.hpp"
#include "platform/terminal.hpp"

namespace fewest::cli {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr std::string_view erase_line = "\r\x1b[K";

std::optional<Language> chosen_language;

struct ProgressLine {
  std::mutex mutex;
  Clock::time_point due;
  bool shown = false;
} progress_line;

}  // namespace

StandardOutput::StandardOutput() : previous_(std::cout.rdbuf(this)) {
  setp(bytes_.data(), bytes_.data() + bytes_.size());
}

StandardOutput::~StandardOutput() { std::cout.rdbuf(previous_); }

std::error_code StandardOutput::flush() {
  if (!error_) error_ = platform::write_to(platform::Stream::output, {pbase(), pptr()});
  setp(pbase(), epptr());
  return error_;
}

int StandardOutput::sync() { return flush() ? -1 : 0; }

StandardOutput::int_type StandardOutput::overflow(int_type byte) {
  if (flush()) return traits_type::eof();
  return byte == traits_type::eof() ? 0 : sputc(traits_type::to_char_type(byte));
}

report::Screen standard_output_screen() {
  report::Screen screen;
  const auto terminal = platform::terminal_at(platform::Stream::output);
  // What goes to a file or a pipe does not depend on the locale.
  screen.language = terminal ? language() : chosen_language.value_or(Language::english);
  if (!terminal) return screen;
  screen.terminal = true;
  const char* const no_colour = std::getenv("NO_COLOR");
  screen.colour = terminal->has_escapes && !(no_colour && *no_colour);
  if (terminal->columns > 0) {
    // A terminal scrolls, so a picture may be somewhat taller than the window.
    screen.rows = std::max(60U, terminal->rows);
    screen.columns = terminal->columns;
  }
  return screen;
}

bool can_show_progress() {
  const auto terminal = platform::terminal_at(platform::Stream::errors);
  return terminal && terminal->has_escapes;
}

Language language() {
  if (chosen_language) return *chosen_language;
  const bool is_korean =
      platform::users_language() == "ko" && platform::terminal_at(platform::Stream::errors);
  return is_korean ? Language::korean : Language::english;
}

void set_language(Language chosen) { chosen_language = chosen; }

void write_errors(std::string_view bytes) {
  std::cout.flush();
  // A failure to write an error has nowhere to be reported.
  std::ignore = platform::write_to(platform::Stream::errors, bytes);
}

void show_status(std::string_view status) {
  const std::lock_guard lock(progress_line.mutex);
  if (Clock::now() < progress_line.due) return;
  progress_line.due = Clock::now() + 200ms;
  progress_line.shown = true;
  write_errors(std::string(erase_line).append(status));
}

void clear_progress() {
  const std::lock_guard lock(progress_line.mutex);
  if (progress_line.shown) write_errors(erase_line);
  progress_line.shown = false;
}

void tell(const Message& message) {
  clear_progress();
  write_errors(printable(message.in(language())) + '\n');
}

}  // namespace fewest::cli
