#include "stress/scratch.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <system_error>

namespace fewest::stress {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const char* what) {
  throw std::system_error(errno, std::generic_category(), what);
}

std::string name_pattern() { return fs::absolute(fs::temp_directory_path() / "fewest-XXXXXX"); }

int open_nameless() {
#ifdef __linux__
  return memfd_create("stream", MFD_CLOEXEC);
#else
  std::string path = name_pattern();
  const int descriptor = mkostemp(path.data(), O_CLOEXEC);
  unlink(path.c_str());
  return descriptor;
#endif
}

/// Where one of this process's own streams is closed, a new file would take its number.
int clear_of_streams(int descriptor) {
  if (descriptor < 0 || descriptor > STDERR_FILENO) return descriptor;
  const int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  close(descriptor);
  return moved;
}

struct stat status_of(int descriptor) {
  struct stat status{};
  fstat(descriptor, &status);
  return status;
}

}  // namespace

ScratchFile::ScratchFile(std::string_view contents)
    : descriptor_(clear_of_streams(open_nameless())) {
  if (descriptor_ < 0) fail("no scratch file can be made");
  if (contents.empty()) return;
  const auto written = pwrite(descriptor_, contents.data(), contents.size(), 0);
  if (written != static_cast<ssize_t>(contents.size())) {
    close(descriptor_);
    fail("no scratch file can be written");
  }
  // Reading sets the time of last access, which was_read() looks at.
  const std::array<timespec, 2> times{{{0, 0}, {0, UTIME_OMIT}}};
  futimens(descriptor_, times.data());
}

ScratchFile::~ScratchFile() { close(descriptor_); }

std::uint64_t ScratchFile::size() const { return status_of(descriptor_).st_size; }

std::string ScratchFile::ends(std::uint64_t most) const {
  const std::uint64_t whole = size();
  if (whole <= most) return part(0, whole);
  return part(0, most / 2) + "\n...\n" + part(whole - most / 2, most / 2);
}

bool ScratchFile::was_read() const {
  return lseek(descriptor_, 0, SEEK_CUR) != 0 || status_of(descriptor_).st_atime != 0;
}

std::string ScratchFile::part(std::uint64_t offset, std::uint64_t size) const {
  std::string bytes(size, '\0');
  const auto count = size == 0 ? 0 : pread(descriptor_, bytes.data(), size, offset);
  bytes.resize(std::max<ssize_t>(count, 0));
  return bytes;
}

ScratchFolder::ScratchFolder() : path_(name_pattern()) {
  if (mkdtemp(path_.data()) == nullptr) fail("no scratch folder can be made");
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::string ScratchFolder::add(std::string_view name) const {
  const fs::path folder = fs::path(path_) / name;
  fs::create_directory(folder);
  return folder;
}

}  // namespace fewest::stress
