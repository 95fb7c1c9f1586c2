// The one file of this module that asks the operating system. The page is built without it.
#include <algorithm>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <system_error>

#include "base/unicode.hpp"
#include "input/files.hpp"
#include "messages/levels.hpp"
#include "messages/usage.hpp"
#include "platform/files.hpp"

namespace fewest::input {
namespace {

constexpr std::size_t head_bytes = std::size_t{1} << 16;

Files::Kind kind_of_entry(const std::filesystem::directory_entry& entry) {
  std::error_code unknown;
  if (entry.is_directory(unknown))
    return entry.is_symlink(unknown) ? Files::Kind::folder_link : Files::Kind::folder;
  return entry.is_regular_file(unknown) ? Files::Kind::file : Files::Kind::other;
}

class Disk final : public Files {
 public:
  Source read(const std::string& path) const override { return read_source(path); }

  std::optional<Status> find(const std::string& path) const override {
    std::error_code error;
    const std::filesystem::path real = std::filesystem::canonical(path, error);
    if (error) return std::nullopt;
    return Status{real.string(), is_regular_file(real, error), file_size(real, error)};
  }

  std::optional<Source> head_of(const std::string& path) const override {
    std::ifstream file(path, std::ios::binary);
    if (!file) return std::nullopt;
    std::string bytes(head_bytes, '\0');
    file.read(bytes.data(), std::ssize(bytes));
    bytes.resize(static_cast<std::size_t>(file.gcount()));
    return Source{path, decode(std::move(bytes))};
  }

  bool is_folder(const std::string& path) const override {
    std::error_code ignored;
    return std::filesystem::is_directory(path, ignored);
  }

  std::vector<Entry> entries_of(const std::string& folder) const override {
    std::vector<Entry> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
      entries.push_back({entry->path().filename().string(), kind_of_entry(*entry)});
    }
    if (error) {
      throw InputError({folder}, msg::cannot_be_listed(error.message()), msg::check_permissions());
    }
    std::ranges::sort(entries, {}, &Entry::name);
    return entries;
  }

  std::vector<std::string> names_in(const std::string& folder,
                                    std::string_view ending) const override {
    const std::lock_guard lock(mutex_);
    const auto [listing, is_new] = listings_.try_emplace({folder, std::string(ending)});
    if (is_new) listing->second = Files::names_in(folder, ending);
    return listing->second;
  }

  std::string working_folder() const override {
    std::error_code ignored;
    return std::filesystem::current_path(ignored).string();
  }

 private:
  mutable std::mutex mutex_;
  /// By folder and ending. Every level in a folder asks about the same ones.
  mutable std::map<std::pair<std::string, std::string>, std::vector<std::string>> listings_;
};

}  // namespace

const Files& disk() {
  static const Disk files;
  return files;
}

Source read_source(const std::string& path) {
  const std::string name = path == "-" ? std::string(standard_input_name) : path;
  try {
    return {name, decode(platform::read_file(path, max_file_bytes))};
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::is_a_directory) {
      throw InputError({name}, msg::is_a_folder(), msg::name_a_file_in_it());
    }
    if (error.code() == std::errc::file_too_large) {
      throw InputError({name}, msg::file_too_large(max_file_bytes >> 20), msg::give_smaller_file());
    }
    throw InputError({name}, msg::cannot_be_read(error.code().message()), msg::check_path());
  }
}

}  // namespace fewest::input
