#pragma once

#include <cstddef>
#include <string>

namespace fewest::text {

/// Also the limit on what a file may decompress to.
inline constexpr std::size_t max_file_bytes = std::size_t{256} << 20;

/// A file's contents after decode(), and the name that messages give it.
struct Source {
  std::string name;
  std::string text;
};

/// "-" is standard input. Throws InputError.
Source read_source(const std::string& path);

}  // namespace fewest::text
