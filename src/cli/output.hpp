// Messages and files out.
#pragma once

#include <string>
#include <string_view>

namespace fewest::cli {

/// A line on standard error, made printable.
void tell(std::string_view message);

/// Writes the whole file or leaves the path as it was. Throws InputError.
void save_file(const std::string& path, std::string_view contents);

/// Like save_file(), but false, with nothing written, if the path exists.
bool save_new_file(const std::string& path, std::string_view contents);

/// Throws InputError if writing `output` would overwrite `input`.
void refuse_to_overwrite(const std::string& output, const std::string& input);

}  // namespace fewest::cli
