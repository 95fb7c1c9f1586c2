#include <filesystem>
#include <utility>
#include <vector>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/files.hpp"
#include "judge/program/program.hpp"
#include "messages/stress.hpp"
#include "platform/files.hpp"

namespace fewest::judge {
namespace {

/// Bytes that are not UTF-8 are comments in a legacy encoding, such as CP949. A question mark takes
/// their place, since it is valid in whichever encoding a Python file declares. Code that is copied
/// from a web page is indented with non-breaking spaces.
std::string fit_to_compile(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0, next = 0; at < text.size(); at = next) {
    const char32_t character = next_character(text, next);
    if (character == replacement_character && next == at + 1) {
      plain += '?';
    } else {
      plain += character >= 0x80 && is_blank(character) ? " " : text.substr(at, next - at);
    }
  }
  return plain;
}

}  // namespace

SourceFile read_source_file(const std::string& path) {
  const auto language = language_of(path);
  if (!language) {
    std::vector<Message> known;
    for (const Toolchain& toolchain : toolchains()) {
      const Message extension = toolchain.extensions.front();
      if (known.empty() || known.back() != extension) known.push_back(extension);
    }
    throw input::InputError({path}, msg::not_a_source_file(one_of(std::move(known))),
                            msg::put_command_after_dashes());
  }
  std::string text = fit_to_compile(input::read_source(path).text);
  const bool is_changed = text != platform::read_file(path, input::max_file_bytes);
  return {path, *language, std::move(text), is_changed};
}

std::string string_literal(std::string_view text) {
  std::string escaped(text);
  replace_all(escaped, "\\", "\\\\");
  replace_all(escaped, "\"", "\\\"");
  replace_all(escaped, "\n", "\\n");
  replace_all(escaped, "\r", "\\r");
  return '"' + escaped + '"';
}

std::string line_directive(const SourceFile& source) {
  return "#line 1 " + string_literal(std::filesystem::absolute(source.path).string()) + '\n';
}

}  // namespace fewest::judge
