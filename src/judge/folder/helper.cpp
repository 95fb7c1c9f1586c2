#include "judge/folder/helper.hpp"

#include <filesystem>
#include <random>
#include <set>
#include <system_error>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/files.hpp"
#include "input/text/lines.hpp"
#include "messages/stress.hpp"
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

/// All that a compiled helper depends on. It is empty where there is nothing to keep, or where the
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

Helper::Helper(const std::string& path, BuildOptions options, Limits limits, Message blame,
               std::function<void()> on_compile)
    : source_(read_source_file(path)),
      options_(std::move(options)),
      limits_(limits),
      blame_(std::move(blame)),
      on_compile_(std::move(on_compile)) {
  options_.stack_bytes = stack_bytes(limits);
}

Run Helper::run(Worker& worker, const std::vector<std::string>& arguments,
                std::string_view input) const {
  const Program& built = program();
  std::vector<std::string> command = command_within(built.command, built.runtime, limits_);
  command.insert(command.end(), arguments.begin(), arguments.end());
  return worker.run(command, input, resource_limits_for(built.runtime, limits_));
}

void Helper::blame(Message cause) const {
  throw input::InputError({path()}, std::move(cause), blame_);
}

const Program& Helper::program() const {
  const std::lock_guard lock(mutex_);
  if (!program_) program_ = load_or_build();
  if (!program_->compile_error) return *program_;
  const std::string line = main_error_line(*program_->compile_error);
  throw input::InputError(
      {path()}, msg::helper_does_not_compile(line),
      line.find("testlib.h") == std::string::npos ? blame_ : msg::name_testlib());
}

Program Helper::load_or_build() const {
  const std::string key = cache_key(source_, options_);
  const std::optional<std::string> cache = key.empty() ? std::nullopt : platform::cache_folder();
  const fs::path entry = fs::path(cache.value_or("")) / "fewest" / "helpers" /
                         format("{:016x}", std::hash<std::string>{}(key));
  if (cache && holds_key(entry, key)) return compiled_program(source_, entry.string());
  on_compile_();
  Program built = build_program(source_, options_);
  if (cache && !built.compile_error) {
    write_scratch_file((fs::path(options_.folder) / "key").string(), key);
    store(options_.folder, entry);
  }
  return built;
}

std::string main_error_line(std::string_view errors) {
  constexpr std::size_t max_bytes = 300;
  // A compiler's first error is the cause, and a traceback ends with it.
  std::string_view line;
  for (errors = input::trimmed(errors); !errors.empty() &&
                                        line.find("error") == std::string_view::npos &&
                                        line.find("Exception") == std::string_view::npos;) {
    line = input::take_line(errors);
  }
  return printable(input::trimmed(line).substr(0, max_bytes));
}

}  // namespace fewest::judge
