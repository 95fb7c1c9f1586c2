// The files that the command writes. None takes the place of a file of another kind.
#pragma once

#include <string>
#include <string_view>

#include "messages/message.hpp"

namespace fewest::cli {

/// The one way to write over a file.
class OutputFile {
 public:
  struct Kind {
    Message noun;
    /// It goes by the content, since a slip of the shell can put any name after an option.
    bool (*is_kind_of)(std::string_view text);
  };

  /// Throws InputError if `path` holds something of another kind. It is made before the search, so
  /// that no time is spent on a result that cannot be saved.
  OutputFile(std::string path, Kind kind);

  /// Whether the path is "-". The contents then take the place of the report.
  bool is_standard_output() const { return path_ == "-"; }
  /// Writes the whole file or leaves the path as it was. Throws InputError.
  void save(std::string_view contents) const;

 private:
  void refuse_another_kind() const;

  std::string path_;
  Kind kind_;
};

/// A page that holds a picture among other things is no picture.
bool is_svg(std::string_view text);

/// False, with nothing written, if the path exists. Throws InputError.
bool save_new_file(const std::string& path, std::string_view contents);

}  // namespace fewest::cli
