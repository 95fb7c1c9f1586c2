#include "input/legend/assumptions.hpp"

#include <vector>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/text/lines.hpp"
#include "messages/common.hpp"
#include "messages/legend.hpp"

namespace fewest::input {
namespace {

struct TopicRow {
  Topic topic;
  std::string_view name;
  std::vector<std::string_view> readings;
};

/// By Topic.
const std::vector<TopicRow>& topics() {
  static const std::vector<TopicRow> rows{
      {Topic::characters, "characters", {"standard"}},
      {Topic::keys, "keys", {"plain"}},
      {Topic::lists, "lists", {"all", "any", "first"}},
      {Topic::offsets, "offsets", {"stored", "drawn"}},
      {Topic::overlaps, "overlaps", {"rules", "things", "walls"}},
      {Topic::shapes, "shapes", {"centres", "touched"}},
  };
  return rows;
}

}  // namespace

void assume(Assumptions& assumptions, std::string_view written, const Place& where) {
  const std::size_t equals = written.find('=');
  const std::string reading =
      equals == written.npos ? "" : lower_case(trimmed(written.substr(equals + 1)));
  std::vector<Message> choices{"keys=PROPERTY"};
  for (const TopicRow& row : topics()) {
    for (const std::string_view known : row.readings) {
      const bool is_reading = reading == known || (row.topic == Topic::keys && !reading.empty());
      if (is_reading && same_word(trimmed(written.substr(0, equals)), row.name)) {
        assumptions[row.topic] = reading;
        return;
      }
      choices.emplace_back(format("{}={}", row.name, known));
    }
  }
  throw InputError(where, msg::no_such_reading(excerpt(written)), msg::choose(one_of(choices)));
}

std::string_view name_of(Topic topic) { return topics()[static_cast<std::size_t>(topic)].name; }

Message how_to_settle(Topic topic, std::string_view property) {
  std::vector<Message> options;
  if (!property.empty()) options.emplace_back("--assume " + excerpt(format("keys={}", property)));
  for (const std::string_view reading : topics()[static_cast<std::size_t>(topic)].readings)
    options.emplace_back(format("--assume {}={}", name_of(topic), reading));
  return msg::say_what_is_meant(one_of(options));
}

}  // namespace fewest::input
