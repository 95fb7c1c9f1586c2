// What a designer's names suggest. A guess gives a warning or a line of a starter legend, and never
// decides how a level is read.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "input/legend/role.hpp"
#include "input/scene.hpp"

namespace fewest::input {

std::optional<Role> guess_role(std::string_view name);
std::optional<Role> guess_role(const Property& property);
/// From its class, its name or its own properties.
std::optional<Role> guess_role(const Thing& thing);

/// What a name says beside a role, in small letters: "red" in "RedKey", and "2" in "Door 2".
std::string qualifier_in(std::string_view name);

}  // namespace fewest::input
