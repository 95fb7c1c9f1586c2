// The tests of a problem that is given as programs: its fixed inputs, then those of its generators
// in turn, then its single large ones. The reference answers each, after the validator has passed
// it.
#pragma once

#include <memory>

#include "judge/hunt.hpp"

namespace fewest::judge {

/// The arguments must outlive the suite. Whatever is wrong with the problem's own files, now or
/// when a test is made, is thrown as InputError.
std::unique_ptr<TestSuite> folder_suite(const Request& request,
                                        const platform::ScratchFolder& scratch);

}  // namespace fewest::judge
