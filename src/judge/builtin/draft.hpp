// The cases of any built-in problem as one kind of text, which shrinking can edit blindly.
//
// A case is a paragraph: the rows of its maze, "| KEYS" for the keys held, and "~ NUMBERS". It has
// no counts to keep in step. The start and the exit are spelled : and ; so that no row looks like
// a number.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/builtin/problem.hpp"

namespace fewest::judge {

std::string write_draft(const Input& input);

/// The cases of a draft that was made by editing that of `original`, if they are all legal.
std::optional<Input> read_draft(const Problem& problem, std::string_view draft,
                                const Input& original);

}  // namespace fewest::judge
