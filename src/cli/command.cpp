#include "cli/command.hpp"

#include <array>

#include "input/text/scanner.hpp"
#include "messages/common.hpp"
#include "messages/usage.hpp"
#include "platform/interrupt.hpp"

namespace fewest::cli {

Exit worst_exit(Exit one, Exit other) {
  constexpr std::array rank{0, 2, 3, 1};
  return rank[static_cast<std::size_t>(one)] > rank[static_cast<std::size_t>(other)] ? one : other;
}

Exit exit_for(Outcome outcome) {
  if (outcome == Outcome::stopped) return Exit::unknown;
  return outcome == Outcome::solved ? Exit::fine : Exit::fault;
}

Refusal refusal_of(const input::InputError& error, std::string_view where) {
  // Ctrl-C makes a read that is waiting fail.
  if (platform::interrupted())
    return {Exit::unknown, msg::at_place(where, msg::interrupted_while_reading())};
  return {Exit::bad_input,
          error.place().file.empty() ? msg::at_place(where, error.message()) : error.message()};
}

bool Arguments::has(std::string_view name) const { return given.contains(name); }

std::optional<std::string> Arguments::value(std::string_view name) const {
  const std::vector<std::string> all = values(name);
  return all.empty() ? std::nullopt : std::optional(all.front());
}

std::vector<std::string> Arguments::values(std::string_view name) const {
  const auto found = given.find(name);
  return found == given.end() ? std::vector<std::string>{} : found->second;
}

std::optional<std::uint64_t> Arguments::number(std::string_view name, std::uint64_t least,
                                               std::uint64_t most) const {
  const auto word = value(name);
  if (!word) return std::nullopt;
  return input::parse_number(*word, msg::value_of_option(name), least, most);
}

void Arguments::at_most_one_of(const std::vector<std::string_view>& names) const {
  std::vector<Message> present;
  for (const std::string_view name : names) {
    if (has(name)) present.emplace_back(name);
  }
  if (present.size() > 1)
    throw input::InputError({}, msg::do_not_go_together(all_of(present)), msg::choose_one_option());
}

void Command::add(const std::vector<Parameter>& more) {
  parameters.insert(parameters.end(), more.begin(), more.end());
}

}  // namespace fewest::cli
