// --allow, --deny and a legend's `allow`. Each throws InputError, which names `origin`.
#pragma once

#include <string_view>

#include "game/check.hpp"
#include "input/input_error.hpp"
#include "maze/check/findings.hpp"

namespace fewest::input {

/// Applies "NAME" or "NAME:PLACE". A place is ROW,COLUMN as in the JSON, a place in the words of
/// the report, or the name of a key or of an object.
void allow(maze::Policy& policy, std::string_view rule, std::string_view origin,
           const Place& source = {});
/// In a game, a place is the line of a rule.
void allow(game::Policy& policy, std::string_view rule, std::string_view origin,
           const Place& source = {});

void deny(maze::Policy& policy, std::string_view name, std::string_view origin);
void deny(game::Policy& policy, std::string_view name, std::string_view origin);

}  // namespace fewest::input
