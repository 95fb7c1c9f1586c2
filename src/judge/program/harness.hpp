// Makes a whole program of a solution in LeetCode's form: a class Solution, or a bare function.
//
// The solution gets what the site imports for it. The harness reads the problem's input, calls the
// function, and prints what that returns as the last line, after anything that the function prints.
#pragma once

#include "judge/builtin/problem.hpp"
#include "judge/program/build.hpp"

namespace fewest::judge {

/// Whether the source names the function, in a language that has a harness.
bool can_be_harnessed(const SourceFile& source, const Signature& function);

/// Throws InputError and Interrupted.
Program build_with_harness(SourceFile source, const Signature& function, BuildOptions options);

}  // namespace fewest::judge
