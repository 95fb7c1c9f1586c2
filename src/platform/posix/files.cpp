#include "platform/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include "platform/interrupt.hpp"
#include "platform/posix/descriptor.hpp"
#include "platform/reading.hpp"

namespace fewest::platform {
namespace {

namespace fs = std::filesystem;

std::string read_all(int descriptor, std::size_t max_bytes) {
  struct stat status{};
  checked(fstat(descriptor, &status));
  if (S_ISDIR(status.st_mode)) throw_error(std::errc::is_a_directory);
  return read_to_end(
      static_cast<std::uint64_t>(status.st_size), max_bytes, [&](std::span<char> room) {
        return static_cast<std::size_t>(checked(read(descriptor, room.data(), room.size())));
      });
}

int open_new(const char* path) { return open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666); }

/// A temporary file beside its destination. It is removed unless it is renamed first.
class PendingFile {
 public:
  explicit PendingFile(const fs::path& destination)
      : path_(destination.parent_path() / (".fewest-" + std::to_string(getpid()) + ".part")) {
    // Ctrl-C must not end the process while the file exists.
    catch_interrupts();
    unlink(path());
  }
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;
  ~PendingFile() { unlink(path()); }

  const char* path() const { return path_.c_str(); }
  void write(std::string_view contents) const {
    Descriptor(checked(open_new(path()))).write_and_close(contents);
  }

 private:
  fs::path path_;
};

}  // namespace

std::string read_file(const std::string& path, std::size_t max_bytes) {
  if (path == "-") return read_all(STDIN_FILENO, max_bytes);
  const Descriptor file(checked(open(path.c_str(), O_RDONLY | O_CLOEXEC)));
  return read_all(file.number(), max_bytes);
}

void replace_file(const std::string& path, std::string_view contents) {
  struct stat status{};
  const bool exists = stat(path.c_str(), &status) == 0;
  if (exists && !S_ISREG(status.st_mode)) {
    // A device or a pipe must not be replaced by a file.
    Descriptor(checked(open(path.c_str(), O_WRONLY | O_CLOEXEC))).write_and_close(contents);
    return;
  }
  if (exists) checked(access(path.c_str(), W_OK));
  const fs::path destination = exists ? fs::canonical(path) : fs::path(path);
  const PendingFile pending(destination);
  pending.write(contents);
  if (exists) chmod(pending.path(), status.st_mode & 0777);
  checked(std::rename(pending.path(), destination.c_str()));
}

bool create_file(const std::string& path, std::string_view contents) {
  const PendingFile pending(path);
  pending.write(contents);
  if (link(pending.path(), path.c_str()) == 0) return true;
  // Some file systems have no links. There the name is claimed first, by an empty file.
  const Descriptor claim(open_new(path.c_str()));
  if (claim.number() < 0 && errno == EEXIST) return false;
  checked(claim.number());
  checked(std::rename(pending.path(), path.c_str()));
  return true;
}

std::optional<std::string> cache_folder() {
  const char* const chosen = std::getenv("XDG_CACHE_HOME");
  if (chosen && *chosen == '/') return chosen;
  const char* const home = std::getenv("HOME");
  return home && *home == '/' ? std::optional(home + std::string("/.cache")) : std::nullopt;
}

std::string temporary_folder() {
  const char* const chosen = std::getenv("TMPDIR");
  return chosen && *chosen ? chosen : "/tmp";
}

ScratchFolder::ScratchFolder() : path_(fs::absolute(temporary_folder()) / "fewest-XXXXXX") {
  if (mkdtemp(path_.data()) == nullptr) throw std::system_error(last_error());
}

}  // namespace fewest::platform
