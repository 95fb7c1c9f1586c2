// A program's source, made fit to compile however it was saved.
#pragma once

#include <string>
#include <string_view>

#include "judge/program/languages.hpp"

namespace fewest::judge {

struct SourceFile {
  bool mentions(std::string_view words) const { return text.find(words) != std::string::npos; }

  /// The path as the user wrote it.
  std::string path;
  SourceLanguage language;
  /// Valid UTF-8, in which every blank outside ASCII has become a space.
  std::string text;
  /// Whether the text differs from the file, so that a copy has to be run.
  bool is_changed = false;
};

/// Throws InputError.
SourceFile read_source_file(const std::string& path);

/// The text as a string literal of C++ or Python.
std::string string_literal(std::string_view text);

/// A directive after which a C or C++ compiler's messages name the lines of the user's own file.
std::string line_directive(const SourceFile& source);

}  // namespace fewest::judge
