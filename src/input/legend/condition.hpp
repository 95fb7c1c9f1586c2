// The one grammar of conditions, for doors and for goals: "3 gem and (red or not lamp)".
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "input/input_error.hpp"
#include "maze/model/level.hpp"

namespace fewest::input {

/// Brackets and `not`s, one inside another.
inline constexpr std::size_t max_condition_depth = 32;
inline constexpr std::size_t max_condition_words = 500;

/// Gives the key of a name, or throws InputError.
using KeyOfName = std::function<maze::KeyId(std::string_view)>;

/// Only a goal may ask for `exit`.
enum class ConditionOf : bool { door, goal };

/// A name in quotes may hold anything but its quote. Throws InputError at `where`.
maze::Condition parse_condition(std::string_view written, ConditionOf owner, const Place& where,
                                const KeyOfName& key_of);

/// Throws InputError at `where` if it is not a condition, whatever its names.
void check_condition(std::string_view written, ConditionOf owner, const Place& where);

/// A number or a name as one word of a condition, in quotes if it needs them.
std::string as_condition_word(std::string_view value);

/// A goal as --goal and legends write it.
struct WrittenGoal {
  std::string text;
  Place place;

  /// Nothing for a condition.
  std::optional<maze::Goal> named() const;
};

/// Throws InputError at `where` if it is neither a goal's name nor a condition.
WrittenGoal parse_goal(std::string_view written, const Place& where);

}  // namespace fewest::input
