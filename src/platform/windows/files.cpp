#include "platform/files.hpp"

#include <array>
#include <cstdlib>
#include <filesystem>
#include <random>

#include "platform/interrupt.hpp"
#include "platform/reading.hpp"
#include "platform/windows/handle.hpp"

namespace fewest::platform {
namespace {

namespace fs = std::filesystem;

/// An editor may hold the file open, so every kind of access is shared.
HANDLE open_file(const std::string& path, DWORD access, DWORD disposition) {
  return CreateFileA(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                     nullptr, disposition, FILE_ATTRIBUTE_NORMAL, nullptr);
}

std::string read_all(HANDLE file, std::size_t max_bytes) {
  return read_to_end(size_of(file), max_bytes, [&](std::span<char> room) -> std::size_t {
    DWORD count = 0;
    SetLastError(ERROR_SUCCESS);
    const BOOL has_read = ReadFile(file, room.data(), one_call_of(room.size()), &count, nullptr);
    // At Ctrl-C a console reports success and no bytes, which must not pass for the end.
    check(GetLastError() != ERROR_OPERATION_ABORTED);
    check(has_read != FALSE || GetLastError() == ERROR_BROKEN_PIPE);
    return count;
  });
}

void write_to_file(const Handle& file, std::string_view contents) {
  if (const std::error_code error = write_all(file.get(), contents)) throw std::system_error(error);
}

/// Writes a temporary file beside `path`, and moves it there. Gives the error of the move.
std::error_code write_and_move(const fs::path& path, std::string_view contents, DWORD how) {
  const std::string pending =
      (path.parent_path() / (".fewest-" + std::to_string(GetCurrentProcessId()) + ".part"))
          .string();
  // Ctrl-C must not end the process while the file exists.
  catch_interrupts();
  std::error_code error =
      write_all(owned(open_file(pending, GENERIC_WRITE, CREATE_ALWAYS)).get(), contents);
  if (!error && MoveFileExA(pending.c_str(), path.string().c_str(), how) == FALSE)
    error = last_error();
  if (error) DeleteFileA(pending.c_str());
  return error;
}

/// The path of an open file, with its links followed.
std::string final_path(const Handle& file) {
  std::string path(GetFinalPathNameByHandleA(file.get(), nullptr, 0, 0) + 1, '\0');
  path.resize(GetFinalPathNameByHandleA(file.get(), path.data(), one_call_of(path.size()), 0));
  check(!path.empty());
  return path;
}

}  // namespace

std::string read_file(const std::string& path, std::size_t max_bytes) {
  if (path == "-") return read_all(GetStdHandle(STD_INPUT_HANDLE), max_bytes);
  if (std::error_code ignored; fs::is_directory(path, ignored))
    throw_error(std::errc::is_a_directory);
  return read_all(owned(open_file(path, GENERIC_READ, OPEN_EXISTING)).get(), max_bytes);
}

void replace_file(const std::string& path, std::string_view contents) {
  std::string destination = path;
  HANDLE existing = open_file(path, GENERIC_WRITE, OPEN_EXISTING);
  if (existing != INVALID_HANDLE_VALUE || GetLastError() != ERROR_FILE_NOT_FOUND) {
    const Handle file = owned(existing);
    if (GetFileType(existing) != FILE_TYPE_DISK) {
      // A device or a pipe must not be replaced by a file.
      write_to_file(file, contents);
      return;
    }
    destination = final_path(file);
  }
  if (const auto error = write_and_move(destination, contents, MOVEFILE_REPLACE_EXISTING))
    throw std::system_error(error);
}

bool create_file(const std::string& path, std::string_view contents) {
  const std::error_code error = write_and_move(path, contents, 0);
  if (error && error != std::errc::file_exists) throw std::system_error(error);
  return !error;
}

std::optional<std::string> cache_folder() {
  const char* const folder = std::getenv("LOCALAPPDATA");
  return folder && *folder ? std::optional<std::string>(folder) : std::nullopt;
}

std::string temporary_folder() {
  // The messages name TMPDIR on every system.
  const char* const chosen = std::getenv("TMPDIR");
  if (chosen && *chosen) return chosen;
  std::array<char, 1024> folder{};
  GetTempPathA(folder.size(), folder.data());
  return folder.data();
}

ScratchFolder::ScratchFolder() {
  // The folder for temporary files is the user's own, so the name need only be new.
  const fs::path parent = fs::absolute(temporary_folder());
  do {
    path_ = (parent / ("fewest-" + std::to_string(std::random_device()()))).string();
  } while (!fs::create_directory(path_));
}

}  // namespace fewest::platform
