// Test cases saved as online-judge-tools reads them: NAME.in and NAME.out in one folder, which is
// made if need be. Nothing is ever overwritten. Both functions throw InputError.
#pragma once

#include <string>

namespace fewest::cli {

/// Files that hold the same already are left as they are; any others of that name are an error.
void save_case(const std::string& folder, const std::string& name, const std::string& input,
               const std::string& output);

/// Under the first free name hack-NNN. Returns the path of the input.
std::string save_hack(const std::string& folder, const std::string& input,
                      const std::string& output);

}  // namespace fewest::cli
