#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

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

/// How to put something right.
struct Hint : Message {
  using Message::Message;
  Hint(Message words = {}, std::vector<std::string> offered = {})
      : Message(std::move(words)), readings(std::move(offered)) {}

  /// What it offers for --assume, such as "lists=all". The page has a button for each.
  std::vector<std::string> readings;
};

/// Bad input or usage. what() is message() in English.
class InputError : public std::runtime_error {
 public:
  InputError(Place place, Message cause, Hint hint);

  const Place& place() const { return place_; }
  const Message& cause() const { return cause_; }
  const Hint& hint() const { return hint_; }
  Message message() const { return located(place_, cause_, hint_); }

 private:
  Place place_;
  Message cause_;
  Hint hint_;
};

/// Something that was dropped, guessed or left unmatched, and that could change the answer.
struct Warning {
  Place place;
  Message cause;
  Hint hint;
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
