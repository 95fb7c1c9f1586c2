// Each map in $FEWEST_MAPS, from the file to a level, and from the file to its library's tree.
#include <benchmark/benchmark.h>

#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

#include <cstdlib>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "input/level_file.hpp"

namespace fewest {
namespace {

void read(benchmark::State& state, const std::string& path) {
  for ([[maybe_unused]] const auto round : state) {
    const input::LoadedLevel loaded =
        input::LevelFile(input::disk(), path, {.legend = "none", .goal = "exit"}).load(0);
    if (loaded.level.starts.size() != 1 || !loaded.warnings.empty()) state.SkipWithError("misread");
  }
}

void parse(benchmark::State& state, const std::string& path) {
  for ([[maybe_unused]] const auto round : state) {
    const bool parsed = path.ends_with(".tmx")
                            ? static_cast<bool>(pugi::xml_document().load_file(path.c_str()))
                            : nlohmann::json::parse(input::read_source(path).text).is_object();
    if (!parsed) state.SkipWithError("not parsed");
  }
}

[[maybe_unused]] const bool registered = [] {
#ifdef M_MMAP_THRESHOLD
  // The command reads one file into fresh pages. Left alone, the allocator would keep the pages of
  // one round for the next, or not, depending on their total.
  mallopt(M_MMAP_THRESHOLD, 128 << 10);
#endif
  const char* const folder = std::getenv("FEWEST_MAPS");
  if (!folder) return false;
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    const std::string name = file.path().filename().string();
    benchmark::RegisterBenchmark(("parse/" + name).c_str(), parse, file.path().string());
    benchmark::RegisterBenchmark(("read/" + name).c_str(), read, file.path().string());
  }
  return true;
}();

}  // namespace
}  // namespace fewest
