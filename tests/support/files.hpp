#pragma once

#include <string>
#include <string_view>

namespace fewest::testing {

/// A file of the project, from its root.
std::string project_path(std::string_view relative);

/// A file or folder of other people's data, from $FEWEST_DATA; empty where it is absent, and the
/// test then skips.
std::string outside_data_path(std::string_view relative);

std::string contents_of(const std::string& path);

}  // namespace fewest::testing
