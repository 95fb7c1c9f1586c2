#include "cli/machine.hpp"

#include <sched.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <string>
#include <thread>
#include <vector>

namespace fewest::cli {
namespace {

/// The folders of this process's control group and of those above it, each of which can limit it.
std::vector<std::string> control_groups() {
  const std::string root = "/sys/fs/cgroup";
  std::vector<std::string> folders{root};
  std::ifstream file("/proc/self/cgroup");
  for (std::string line; std::getline(file, line);) {
    if (!line.starts_with("0::/")) continue;
    for (std::string path = line.substr(3); path.size() > 1; path.erase(path.rfind('/')))
      folders.push_back(root + path);
  }
  return folders;
}

}  // namespace

unsigned usable_cores() {
  std::uint64_t cores = 0;
#ifdef __linux__
  if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0)
    cores = CPU_COUNT(&allowed);
#endif
  if (cores == 0) cores = std::thread::hardware_concurrency();
  for (const std::string& group : control_groups()) {
    std::uint64_t quota = 0;
    std::uint64_t period = 0;
    if (std::ifstream(group + "/cpu.max") >> quota >> period && period > 0)
      cores = std::min(cores, (quota + period - 1) / period);
  }
  return static_cast<unsigned>(std::max<std::uint64_t>(cores, 1));
}

std::uint64_t usable_bytes() {
  auto bytes = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) *
               static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    if (rlimit limit{}; getrlimit(resource, &limit) == 0)
      bytes = std::min<std::uint64_t>(bytes, limit.rlim_cur);
  }
  std::vector<std::string> limits{"/sys/fs/cgroup/memory/memory.limit_in_bytes"};
  for (const std::string& group : control_groups()) limits.push_back(group + "/memory.max");
  for (const std::string& path : limits) {
    if (std::uint64_t limit = 0; std::ifstream(path) >> limit) bytes = std::min(bytes, limit);
  }
  return bytes;
}

bool is_live_terminal(int descriptor) {
  const char* const kind = std::getenv("TERM");
  return isatty(descriptor) != 0 && !(kind && std::string_view(kind) == "dumb");
}

report::Screen standard_output_screen() {
  report::Screen screen;
  screen.terminal = isatty(STDOUT_FILENO) != 0;
  if (!screen.terminal) return screen;
  const char* const no_colour = std::getenv("NO_COLOR");
  screen.colour = is_live_terminal(STDOUT_FILENO) && !(no_colour && *no_colour);
  if (winsize size{}; ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
    // A terminal scrolls, so a picture may be somewhat taller than the window.
    screen.rows = std::max(60U, unsigned{size.ws_row});
    screen.columns = size.ws_col;
  }
  return screen;
}

}  // namespace fewest::cli
