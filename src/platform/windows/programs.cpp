#include "platform/programs.hpp"

#include <cstddef>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "base/strings.hpp"
#include "platform/windows/handle.hpp"

namespace fewest::platform {

const ProgramConventions& program_conventions() {
  // Where Python is not installed, `python` and `python3` open the Store.
  static const ProgramConventions conventions{".exe", ';', {"py", "python", "python3"}};
  return conventions;
}

/// A batch file is none: cmd.exe would read its arguments as commands.
bool is_program(const std::string& path) {
  const DWORD attributes = GetFileAttributesA(path.c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) == 0 &&
         lower_case(path).ends_with(program_conventions().ending);
}

void set_variable(const char* variable, const std::string& value) {
  SetEnvironmentVariableA(variable, value.c_str());
}

void reserve_stack(const std::string& program, std::uint64_t bytes) {
  std::fstream file(std::filesystem::path(program),
                    std::ios::in | std::ios::out | std::ios::binary);
  IMAGE_DOS_HEADER stub{};
  IMAGE_NT_HEADERS64 headers{};
  file.read(reinterpret_cast<char*>(&stub), sizeof stub);
  file.seekg(stub.e_lfanew).read(reinterpret_cast<char*>(&headers), sizeof headers);
  // The field lies at the same place in a 32-bit program, and its low half comes first.
  static_assert(offsetof(IMAGE_OPTIONAL_HEADER32, SizeOfStackReserve) ==
                offsetof(IMAGE_OPTIONAL_HEADER64, SizeOfStackReserve));
  if (!file || headers.Signature != IMAGE_NT_SIGNATURE) return;
  const auto reserve = static_cast<std::uint32_t>(bytes);
  file.seekp(stub.e_lfanew +
             std::streamoff{offsetof(IMAGE_NT_HEADERS64, OptionalHeader.SizeOfStackReserve)});
  file.write(reinterpret_cast<const char*>(&reserve), sizeof reserve);
}

}  // namespace fewest::platform
