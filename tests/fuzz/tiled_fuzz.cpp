// The reader is chosen by content, so it is the seeds that make this the target for Tiled.
#include <cstdint>

#include "fuzz/editors_fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fewest::fuzz::check_level(std::string(data, data + size), fewest::fuzz::every_role());
  return 0;
}
