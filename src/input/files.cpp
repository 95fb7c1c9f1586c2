#include "input/files.hpp"

#include <filesystem>

#include "base/unicode.hpp"
#include "messages/levels.hpp"

namespace fewest::input {

// Only the spelling of paths is taken from std::filesystem. Nothing here touches a disk. The
// paths that are made here are shown to users, with '/' on every system.
using Path = std::filesystem::path;

std::string Files::absolute(const std::string& path) const {
  return (Path(working_folder()) / path).lexically_normal().generic_string();
}

std::vector<std::string> Files::folders_above(const std::string& path) const {
  const Path base = Path(path).is_absolute() ? "" : working_folder();
  std::vector<std::string> folders;
  for (Path folder = absolute(path); folder.has_relative_path();) {
    folder = folder.parent_path();
    folders.push_back(folder.lexically_proximate(base).generic_string());
  }
  return folders;
}

std::vector<std::string> Files::names_in(const std::string& folder, std::string_view ending) const {
  std::vector<std::string> names;
  try {
    for (Entry& entry : entries_of(folder)) {
      if (entry.name.ends_with(ending)) names.push_back(std::move(entry.name));
    }
  } catch (const InputError&) {
    return {};
  }
  return names;
}

MemoryFiles::MemoryFiles(std::initializer_list<std::pair<std::string, std::string>> files) {
  for (const auto& [path, bytes] : files) add(path, bytes);
}

void MemoryFiles::add(const std::string& path, std::string bytes) {
  bytes_by_path_[absolute(path)] = std::move(bytes);
}

Source MemoryFiles::read(const std::string& path) const {
  const auto file = bytes_by_path_.find(absolute(path));
  if (file == bytes_by_path_.end()) throw InputError({path}, msg::no_such_file(), {});
  return {path, decode(file->second)};
}

std::optional<Files::Status> MemoryFiles::find(const std::string& path) const {
  const auto file = bytes_by_path_.find(absolute(path));
  if (file == bytes_by_path_.end()) return std::nullopt;
  return Status{file->first, true, file->second.size()};
}

std::vector<Files::Entry> MemoryFiles::entries_of(const std::string& folder) const {
  const std::string prefix = (Path(absolute(folder)) / "").generic_string();
  std::map<std::string, Kind> kinds;
  for (auto file = bytes_by_path_.lower_bound(prefix);
       file != bytes_by_path_.end() && file->first.starts_with(prefix); ++file) {
    const std::size_t slash = file->first.find('/', prefix.size());
    kinds[file->first.substr(prefix.size(), slash - prefix.size())] =
        slash == std::string::npos ? Kind::file : Kind::folder;
  }
  std::vector<Entry> entries;
  entries.reserve(kinds.size());
  for (const auto& [name, kind] : kinds) entries.push_back({name, kind});
  return entries;
}

std::string path_beside(const std::string& file, const std::string& path) {
  return (std::filesystem::path(file).parent_path() / path).lexically_normal().generic_string();
}

std::string path_from(const std::string& file, const std::string& path) {
  const std::filesystem::path folder = std::filesystem::path(file).parent_path();
  return std::filesystem::path(path).lexically_proximate(folder).generic_string();
}

std::string path_in(const std::string& folder, const std::string& name) {
  return folder == "." ? name : (Path(folder) / name).generic_string();
}

}  // namespace fewest::input
