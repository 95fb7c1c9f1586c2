// Any bytes give an InputError, or a condition that reads back the same when it is written out.
#include <cstdint>
#include <string>

#include "fuzz/editors_fuzz.hpp"
#include "input/legend/condition.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace fewest;
  const maze::Level level{.keys = maze::letter_keys()};
  const auto rewritten = [&](const std::string& text) {
    const auto key_of = [](std::string_view name) {
      return static_cast<maze::KeyId>((static_cast<std::uint8_t>(name.front()) + 26 - 'a' % 26) %
                                      26);
    };
    return written(level, input::parse_condition(text, input::ConditionOf::goal, {}, key_of));
  };
  const std::string text(data, data + size);
  std::string once;
  try {
    once = rewritten(text);
  } catch (const input::InputError& error) {
    fuzz::require(!error.cause().empty() && !error.message().in(Language::korean).empty());
    return 0;
  }
  fuzz::require(rewritten(once) == once);
  try {
    const input::LevelOptions options{.goal = text, .as = {"*=key:gem", "+=needs:" + text}};
    fuzz::check_model(
        input::LevelFile(input::MemoryFiles{{"m", "0*+a1"}}, "m", options).inspect(0).level);
  } catch (const input::InputError& error) {
    fuzz::require(!error.cause().empty());
  }
  return 0;
}
