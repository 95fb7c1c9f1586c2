// Any bytes give an InputError, or levels that keep the model's promises.
#include <cstdint>
#include <string>

#include "fuzz/editors_fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace fewest;
  const input::MemoryFiles files{{"set.sok", std::string(data, data + size)}};
  for (const char* choice : {"", "2", "first"}) {
    try {
      const maze::Level level =
          input::LevelFile(files, "set.sok", {.level = choice}).inspect(0).level;
      fuzz::check_model(level);
      fuzz::require(written_goal(level) == "all target");
    } catch (const input::InputError& error) {
      fuzz::require(!error.cause().empty() && !error.message().in(Language::korean).empty());
    }
  }
  return 0;
}
