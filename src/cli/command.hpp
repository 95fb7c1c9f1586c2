// A command described as plain data, so that only one file has to compile CLI11.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "fewest/options.hpp"
#include "input/input_error.hpp"

namespace fewest::cli {

enum class Exit : std::uint8_t { fine = 0, fault = 1, bad_input = 2, unknown = 3 };

/// Over many files, bad input outranks a fault, and a fault an unknown.
Exit worst_exit(Exit one, Exit other);
Exit exit_for(Outcome outcome);

struct Refusal {
  Exit exit;
  Message message;
};

/// `where` stands before an error that names no file.
Refusal refusal_of(const input::InputError& error, std::string_view where);

/// An option ("--goal") or, without dashes, a positional argument ("FILE").
struct Parameter {
  std::string_view name;
  /// What the help calls an option's value. Empty for a flag and for a positional argument.
  std::string_view value;
  std::string_view help;
  bool repeats = false;

  bool is_option() const { return name.starts_with("--"); }
  bool is_flag() const { return is_option() && value.empty(); }
};

/// What was given, by Parameter::name.
struct Arguments {
  std::map<std::string, std::vector<std::string>, std::less<>> given;
  /// What followed "--", for a command that `runs_program`.
  std::vector<std::string> program;

  bool has(std::string_view name) const;
  std::optional<std::string> value(std::string_view name) const;
  std::vector<std::string> values(std::string_view name) const;
  /// Throws InputError unless it is a whole number from `least` to `most`.
  std::optional<std::uint64_t> number(std::string_view name, std::uint64_t least,
                                      std::uint64_t most) const;
  /// Throws InputError if more than one of them was given.
  void at_most_one_of(const std::vector<std::string_view>& names) const;
};

struct Command {
  std::string_view name;
  std::string_view summary;
  std::vector<Parameter> parameters;
  /// Lines for the end of the help. The first shows the plainest use.
  std::vector<std::string_view> examples;
  /// Writes results to std::cout. Bad input is thrown as input::InputError.
  Exit (*run)(const Arguments&) = nullptr;
  bool runs_program = false;

  void add(const std::vector<Parameter>& more);
};

}  // namespace fewest::cli
