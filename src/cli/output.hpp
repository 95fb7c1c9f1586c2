// The command's standard output and its messages.
#pragma once

#include <array>
#include <streambuf>
#include <string>
#include <string_view>
#include <system_error>

#include "messages/message.hpp"
#include "report/screen.hpp"

namespace fewest::cli {

/// While it lives, this is the buffer of std::cout. It keeps the cause of the first failed write,
/// which errno would have lost by the time that it is reported.
class StandardOutput : private std::streambuf {
 public:
  StandardOutput();
  StandardOutput(const StandardOutput&) = delete;
  StandardOutput& operator=(const StandardOutput&) = delete;
  ~StandardOutput() override;

  /// Writes what is left, and gives the cause if any of the output was lost.
  std::error_code flush();

 private:
  int sync() override;
  int_type overflow(int_type byte) override;

  std::array<char, 8192> bytes_;
  std::streambuf* previous_;
  std::error_code error_;
};

report::Screen standard_output_screen();

/// Whether standard error is a terminal on which a line can be redrawn.
bool can_show_progress();
/// Replaces that line, a few times a second at most.
void show_status(std::string_view status);
void clear_progress();

/// The language for people: that of --lang, else Korean on a terminal in a Korean locale.
Language language();
void set_language(Language chosen);

/// Writes to standard error, after what is waiting for standard output.
void write_errors(std::string_view bytes);

/// A line on standard error, in that language and made printable.
void tell(const Message& message);

}  // namespace fewest::cli
