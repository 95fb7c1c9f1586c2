// The user's word on what a file leaves open: `--assume lists=all`.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "input/input_error.hpp"

namespace fewest::input {

enum class Topic : std::uint8_t { characters, keys, lists, offsets, overlaps, shapes };

/// The reading of each topic that has been settled, in small letters.
using Assumptions = std::map<Topic, std::string>;

/// Adds "TOPIC=READING". Throws InputError at `where`.
void assume(Assumptions& assumptions, std::string_view written, const Place& where);

std::string_view name_of(Topic topic);
/// The hint that offers the options for a topic. Keys may also pair by `property`.
Message how_to_settle(Topic topic, std::string_view property = "");

}  // namespace fewest::input
