// Any bytes, in any language, give an InputError or levels that keep the model's promises.
#include <algorithm>
#include <cstdint>
#include <string>

#include "fuzz/editors_fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace fewest;
  for (const char* name : {"pack.js", "pack.cpp", "pack.py", "pack.lua", "pack.txt"}) {
    const input::MemoryFiles files{{name, std::string(data, data + size)}};
    try {
      const input::LevelFile file(files, name, {.as = {"space=floor", "10=wall"}});
      for (std::size_t index = 0; index < std::min<std::size_t>(file.size(), 4); ++index)
        fuzz::check_model(file.inspect(index).level);
    } catch (const input::InputError& error) {
      fuzz::require(!error.cause().empty() && !error.message().in(Language::korean).empty());
    }
  }
  return 0;
}
