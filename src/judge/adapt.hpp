// Lets a program run as its author keeps it, where it does not read standard input or prints more
// than the answer. Each way is tried only after the program has failed as a judge would run it.
#pragma once

#include <optional>

#include "judge/tester.hpp"

namespace fewest::judge {

/// Puts the input in the files that the program may want: input.txt, dev/stdin, those that its
/// source or its error names, or one that is named as its argument. If the program then behaves
/// differently, the tester goes on doing so and this returns true.
bool offer_input_files(Tester& tester, const Trial& failure,
                       const std::optional<SourceFile>& source);

/// Finds out, on a few inputs, which of the numbers that the program prints is its answer. If one
/// is, the tester judges that from here on and this returns true.
bool find_labelled_answer(Tester& tester);

/// Takes the last line of the output, which is where a harness puts the answer.
AnswerFilter last_line_filter();

}  // namespace fewest::judge
