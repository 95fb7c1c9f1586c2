// The group of process.hpp is a Job Object, which no descendant can leave.
#include "platform/process.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <filesystem>
#include <span>

#include "base/strings.hpp"
#include "platform/files.hpp"
#include "platform/reading.hpp"
#include "platform/windows/handle.hpp"

// These need the types of <windows.h>.
#include <psapi.h>
#include <winternl.h>

namespace fewest::platform {

/// A file that a child can inherit, and that is deleted when its last handle is closed.
class AnonymousFile {
 public:
  explicit AnonymousFile(std::string_view contents = {}) : file_(open_anonymous()) {
    if (const auto error = write_all(handle(), contents)) throw std::system_error(error);
    SetFilePointer(handle(), 0, nullptr, FILE_BEGIN);
  }

  HANDLE handle() const { return file_.get(); }
  std::uint64_t size() const { return size_of(handle()); }

  /// An inherited handle shares its offset.
  bool was_read() const { return SetFilePointer(handle(), 0, nullptr, FILE_CURRENT) != 0; }

  /// A program here ends its lines with CR LF, where on a judge it would write LF.
  std::string part(std::uint64_t offset, std::uint64_t size) const {
    std::string bytes(size, '\0');
    DWORD count = 0;
    SetFilePointerEx(handle(), {.QuadPart = static_cast<LONGLONG>(offset)}, nullptr, FILE_BEGIN);
    ReadFile(handle(), bytes.data(), static_cast<DWORD>(size), &count, nullptr);
    bytes.resize(count);
    replace_all(bytes, "\r\n", "\n");
    return bytes;
  }

 private:
  static Handle open_anonymous() {
    static std::atomic<std::uint64_t> opened{0};
    const std::filesystem::path path = std::filesystem::path(temporary_folder()) /
                                       format("fewest-{}-{}", GetCurrentProcessId(), opened++);
    SECURITY_ATTRIBUTES inherited{.nLength = sizeof inherited, .bInheritHandle = TRUE};
    return owned(CreateFileW(path.c_str(), GENERIC_READ | GENERIC_WRITE, 0, &inherited,
                             CREATE_ALWAYS, FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE,
                             nullptr));
  }

  Handle file_;
};

namespace {

/// The line that CommandLineToArgvW splits into these words: a backslash is doubled only before a
/// quote.
std::string command_line_of(const std::vector<std::string>& words) {
  std::string line;
  for (const std::string& word : words) {
    if (!line.empty()) line += ' ';
    if (!word.empty() && word.find_first_of(" \t\n\v\"*?") == std::string::npos) {
      line += word;
      continue;
    }
    line += '"';
    std::size_t backslashes = 0;
    for (const char letter : word) {
      if (letter == '"') line.append(backslashes + 1, '\\');
      backslashes = letter == '\\' ? backslashes + 1 : 0;
      line += letter;
    }
    line.append(backslashes, '\\') += '"';
  }
  return line;
}

/// The child gets these three handles and no others, such as those of a run on another thread. It
/// starts suspended, so that it is in its job before it can start anything.
PROCESS_INFORMATION start_suspended(const std::vector<std::string>& command,
                                    const std::string& folder, std::array<HANDLE, 3> streams) {
  SIZE_T bytes = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &bytes);
  std::vector<char> attributes(bytes);
  STARTUPINFOEXA startup{{.cb = sizeof startup,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = streams[0],
                          .hStdOutput = streams[1],
                          .hStdError = streams[2]},
                         reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data())};
  check(InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &bytes));
  const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&DeleteProcThreadAttributeList)> list(
      startup.lpAttributeList, DeleteProcThreadAttributeList);
  check(UpdateProcThreadAttribute(list.get(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                  static_cast<void*>(streams.data()), sizeof streams, nullptr,
                                  nullptr));
  // In a process group of its own, it does not get the user's Ctrl-C.
  constexpr DWORD flags =
      CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP | EXTENDED_STARTUPINFO_PRESENT;
  PROCESS_INFORMATION child{};
  check(CreateProcessA(command.front().c_str(), command_line_of(command).data(), nullptr, nullptr,
                       TRUE, flags, nullptr, folder.c_str(), &startup.StartupInfo, &child));
  return child;
}

/// An exception that ends a program, and the signal that the same fault raises on a judge.
struct Crash {
  DWORD status;
  const char* signal;
  const char* description;
};

constexpr auto crashes = std::to_array<Crash>({
    {STATUS_ACCESS_VIOLATION, "SIGSEGV", "Access violation"},
    {STATUS_STACK_OVERFLOW, "SIGSEGV", "Stack overflow"},
    {STATUS_INTEGER_DIVIDE_BY_ZERO, "SIGFPE", "Division by zero"},
    {STATUS_INTEGER_OVERFLOW, "SIGFPE", "Integer overflow"},
    {STATUS_ILLEGAL_INSTRUCTION, "SIGILL", "Illegal instruction"},
    {STATUS_HEAP_CORRUPTION, "SIGABRT", "Heap corruption"},
    // abort() ends with this status too.
    {STATUS_STACK_BUFFER_OVERRUN, "SIGABRT", "Aborted"},
});

const Crash* crash_with(int status) {
  const auto* const found = std::ranges::find(crashes, static_cast<DWORD>(status), &Crash::status);
  return found == crashes.end() ? nullptr : found;
}

/// Windows counts time in units of 100 nanoseconds.
constexpr double ticks_in_a_second = 1e7;

double seconds_in(LARGE_INTEGER kernel, LARGE_INTEGER user) {
  return static_cast<double>(user.QuadPart + kernel.QuadPart) / ticks_in_a_second;
}

/// The system's table of processes, each followed by its threads. No other call tells whether a
/// thread is ready to run.
std::vector<std::byte> process_table() {
  std::vector<std::byte> table;
  for (ULONG bytes = 1 << 19; bytes > table.size();) {
    // The table may grow between two calls.
    table.resize(bytes + bytes / 4);
    if (NT_SUCCESS(NtQuerySystemInformation(SystemProcessInformation, table.data(),
                                            static_cast<ULONG>(table.size()), &bytes))) {
      return table;
    }
  }
  return {};
}

bool is_runnable(const SYSTEM_THREAD_INFORMATION& thread) {
  constexpr ULONG ready = 1, running = 2, standby = 3;
  return thread.ThreadState == ready || thread.ThreadState == running ||
         thread.ThreadState == standby;
}

PROCESS_MEMORY_COUNTERS memory_of(HANDLE process) {
  PROCESS_MEMORY_COUNTERS memory{};
  GetProcessMemoryInfo(process, &memory, sizeof memory);
  return memory;
}

}  // namespace

/// A Job Object: a program and all that it starts, limited, measured and ended as a whole. It also
/// ends when this process does, however that comes about.
class Job {
 public:
  explicit Job(const ResourceLimits& limits) : job_(owned(CreateJobObjectA(nullptr, nullptr))) {
    // These two limits are last resorts. The memory here is what is committed, used or not.
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION last_resorts{};
    last_resorts.JobMemoryLimit = limits.bytes + (std::uint64_t{4} << 30);
    JOBOBJECT_BASIC_LIMIT_INFORMATION& basic = last_resorts.BasicLimitInformation;
    basic.PerJobUserTimeLimit.QuadPart =
        static_cast<LONGLONG>((limits.seconds + 2) * ticks_in_a_second);
    basic.LimitFlags = JOB_OBJECT_LIMIT_JOB_MEMORY | JOB_OBJECT_LIMIT_JOB_TIME |
                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    check(SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &last_resorts,
                                  sizeof last_resorts));
  }

  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job() { end(); }

  /// Throws std::system_error, after ending the process.
  void add(HANDLE process) {
    if (AssignProcessToJobObject(job_.get(), process) != FALSE) return;
    const std::error_code error = last_error();
    TerminateProcess(process, 1);
    throw std::system_error(error);
  }

  /// Returns once every member has ended, so that their files can be removed.
  void end() const {
    std::vector<Handle> members;
    for (const DWORD id : member_ids()) members.emplace_back(OpenProcess(SYNCHRONIZE, FALSE, id));
    TerminateJobObject(job_.get(), 1);
    for (const Handle& member : members) {
      if (member) WaitForSingleObject(member.get(), 5000);
    }
  }

  Usage usage() const {
    const std::vector<DWORD> ids = member_ids();
    const std::vector<std::byte> table = process_table();
    Usage usage;
    for (std::size_t offset = 0, step = table.size(); step != 0; offset += step) {
      const auto* process = reinterpret_cast<const SYSTEM_PROCESS_INFORMATION*>(&table[offset]);
      step = process->NextEntryOffset;
      const DWORD id = HandleToULong(process->UniqueProcessId);
      if (std::ranges::find(ids, id) == ids.end()) continue;
      const std::span threads(reinterpret_cast<const SYSTEM_THREAD_INFORMATION*>(process + 1),
                              process->NumberOfThreads);
      usage.is_runnable = usage.is_runnable || std::ranges::any_of(threads, is_runnable);
      // A thread's entry begins with its two times, which the header leaves unnamed.
      for (const auto& thread : threads)
        usage.seconds += seconds_in(thread.Reserved1[0], thread.Reserved1[1]);
      const Handle member(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, id));
      usage.resident_bytes += memory_of(member.get()).WorkingSetSize;
    }
    usage.seconds = std::max(usage.seconds, seconds());
    return usage;
  }

  /// The CPU time of its members, past and present.
  double seconds() const {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION totals{};
    QueryInformationJobObject(job_.get(), JobObjectBasicAccountingInformation, &totals,
                              sizeof totals, nullptr);
    return seconds_in(totals.TotalKernelTime, totals.TotalUserTime);
  }

 private:
  std::vector<DWORD> member_ids() const {
    // The structure ends in an array of one id, which these words lengthen.
    std::array<ULONG_PTR, 1024> words{};
    auto* const list = reinterpret_cast<JOBOBJECT_BASIC_PROCESS_ID_LIST*>(words.data());
    QueryInformationJobObject(job_.get(), JobObjectBasicProcessIdList, list, sizeof words, nullptr);
    const std::span ids(&list->ProcessIdList[0], list->NumberOfProcessIdsInList);
    return {ids.begin(), ids.end()};
  }

  Handle job_;
};

struct Process::Handles {
  Handles(std::string_view contents, const ResourceLimits& limits) : input(contents), job(limits) {}

  AnonymousFile input;
  AnonymousFile output;
  AnonymousFile errors;
  Job job;
  Handle child;
};

Process::Process(const std::vector<std::string>& command, const std::string& folder,
                 std::string_view input, const ResourceLimits& limits)
    : handles_(std::make_unique<Handles>(input, limits)) {
  Handles& own = *handles_;
  const PROCESS_INFORMATION child = start_suspended(
      command, folder, {own.input.handle(), own.output.handle(), own.errors.handle()});
  own.child.reset(child.hProcess);
  const Handle thread(child.hThread);
  own.job.add(child.hProcess);
  ResumeThread(child.hThread);
}

Process::~Process() = default;

bool Process::exits_within(std::chrono::milliseconds time) {
  return WaitForSingleObject(handles_->child.get(), static_cast<DWORD>(time.count())) !=
         WAIT_TIMEOUT;
}

Usage Process::usage() const { return handles_->job.usage(); }

std::uint64_t Process::output_bytes() const {
  return std::max(handles_->output.size(), handles_->errors.size());
}

ExitStatus Process::finish() {
  handles_->job.end();
  DWORD code = 0;
  GetExitCodeProcess(handles_->child.get(), &code);
  // The statuses of errors, which include those of exceptions, begin with 0xC.
  return {.signalled = code >> 28 == 0xC,
          .code = static_cast<int>(code),
          .seconds = handles_->job.seconds(),
          .peak_bytes = memory_of(handles_->child.get()).PeakWorkingSetSize,
          .peak_is_its_own = true};
}

bool Process::has_read_input() const { return handles_->input.was_read(); }

std::string Process::output(std::uint64_t max_bytes) const {
  return ends_of(handles_->output, max_bytes);
}

std::string Process::errors(std::uint64_t max_bytes) const {
  return ends_of(handles_->errors, max_bytes);
}

// A job leaves no orphans. Children inherit the error mode, so a missing DLL opens no dialog.
OrphanReaper::OrphanReaper() { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX); }
OrphanReaper::~OrphanReaper() = default;
void OrphanReaper::end_all() const {}

std::string signal_name(int signal) {
  const Crash* const crash = crash_with(signal);
  return crash ? crash->signal : format("status {:#X}", static_cast<DWORD>(signal));
}

std::string signal_description(int signal) {
  if (static_cast<DWORD>(signal) == STATUS_DLL_NOT_FOUND) return "A DLL that it needs is missing";
  const Crash* const crash = crash_with(signal);
  return crash ? crash->description : "Unhandled exception";
}

}  // namespace fewest::platform
