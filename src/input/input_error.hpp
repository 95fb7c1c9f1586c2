#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

#include "messages/message.hpp"

namespace fewest::input {

/// Lines and columns count from 1, in characters; 0 is "not known".
struct Place {
  std::string file;
  std::size_t line = 0;
  std::size_t column = 0;
  /// The option at fault, such as "--have". It is not printed; the page marks that field.
  std::string_view option;
};

/// The place of a byte of UTF-8 text.
Place place_at(std::string_view file, std::string_view text, std::size_t offset);

/// "FILE:LINE:COLUMN: cause; hint", less the parts that are empty.
Message located(const Place& place, Message cause, Message hint);

/// Bad input or usage. The hint says how to put it right. what() is message() in English.
class InputError : public std::runtime_error {
 public:
  InputError(Place place, Message cause, Message hint);

  const Place& place() const { return place_; }
  const Message& cause() const { return cause_; }
  const Message& hint() const { return hint_; }
  Message message() const { return located(place_, cause_, hint_); }

 private:
  Place place_;
  Message cause_;
  Message hint_;
};

/// Something that was dropped, guessed or left unmatched, and that could change the answer.
struct Warning {
  Place place;
  Message cause;
  Message hint;
  /// How many further warnings of this kind it stands for.
  std::size_t more = 0;

  /// "FILE:LINE:COLUMN: warning: cause; hint".
  Message message() const;
  /// What it is under --strict.
  InputError as_error() const;
  /// What it is where the answer depends on it.
  InputError as_refusal() const;
  /// Whether `error` is that, so that the warning would only say the same again.
  bool is_told_by(const InputError& error) const;
};

}  // namespace fewest::input
