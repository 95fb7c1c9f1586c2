// The user's cache of compiled programs: a folder for each, named by a hash of all its sources.
#include <filesystem>
#include <random>
#include <set>
#include <system_error>

#include "base/strings.hpp"
#include "input/files.hpp"
#include "input/text/lines.hpp"
#include "judge/program/program.hpp"
#include "platform/files.hpp"

namespace fewest::judge {
namespace {

namespace fs = std::filesystem;

/// Appends each header that the text includes from these folders, and theirs in turn.
void append_headers(std::string& key, std::string_view text, const fs::path& own_folder,
                    const std::vector<std::string>& folders, std::set<fs::path>& seen) {
  while (!text.empty()) {
    const std::string_view line = input::trimmed(input::take_line(text));
    const std::size_t open = line.find_first_of("\"<");
    if (!line.starts_with('#') || line.find("include") >= open || open == std::string_view::npos)
      continue;
    const fs::path name = line.substr(open + 1, line.find_first_of("\">", open + 1) - open - 1);
    std::vector<fs::path> places{own_folder / name};
    for (const std::string& folder : folders) places.push_back(folder / name);
    for (const fs::path& place : places) {
      std::error_code ignored;
      if (!fs::is_regular_file(place, ignored) || !seen.insert(fs::canonical(place)).second)
        continue;
      const std::string header = input::read_source(place.string()).text;
      key += header;
      append_headers(key, header, place.parent_path(), folders, seen);
    }
  }
}

/// All that a compiled program depends on. It is empty where there is nothing to keep, or where the
/// files that the source needs are not known, as with Rust's modules.
std::string cache_key(const SourceFile& source, const BuildOptions& options) {
  const Toolchain& toolchain = toolchain_for(source.language);
  if (!toolchain.is_compiled() ||
      (source.language == SourceLanguage::rust && source.mentions("mod "))) {
    return "";
  }
  std::string key = format("{} {} {} {}\n{}", fs::path(source.path).filename().string(),
                           toolchain.tool_name(), options.dialect, options.optimizes, source.text);
  std::set<fs::path> seen;
  append_headers(key, source.text, fs::absolute(source.path).parent_path(), options.include_folders,
                 seen);
  return key;
}

/// The hash only finds the entry; the whole key is compared.
bool holds_key(const fs::path& entry, const std::string& key) {
  try {
    return platform::read_file((entry / "key").string(), key.size()) == key;
  } catch (const std::system_error&) {
    return false;
  }
}

/// An entry appears whole or not at all. A cache that cannot be written only costs time.
void store(const fs::path& built, const fs::path& entry) {
  const fs::path pending = entry.string() + '.' + std::to_string(std::random_device()());
  std::error_code error;
  fs::create_directories(entry.parent_path(), error);
  fs::copy(built, pending, fs::copy_options::recursive, error);
  if (!error) fs::rename(pending, entry, error);
  fs::remove_all(pending, error);
}

}  // namespace

Program build_or_load(const SourceFile& source, const BuildOptions& options,
                      const std::function<void()>& on_compile) {
  const std::string key = cache_key(source, options);
  const std::optional<std::string> cache = key.empty() ? std::nullopt : platform::cache_folder();
  const fs::path entry = fs::path(cache.value_or("")) / "fewest" / "helpers" /
                         format("{:016x}", std::hash<std::string>{}(key));
  if (cache && holds_key(entry, key)) return compiled_program(source, entry.string());
  on_compile();
  Program built = build_program(source, options);
  if (cache && !built.compile_error) {
    write_scratch_file((fs::path(options.folder) / "key").string(), key);
    store(options.folder, entry);
  }
  return built;
}

}  // namespace fewest::judge
