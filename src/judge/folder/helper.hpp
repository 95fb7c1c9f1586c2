// One of a problem's own programs: its reference, a generator, its validator or its checker.
#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "judge/program/build.hpp"
#include "judge/suite.hpp"

namespace fewest::judge {

/// It is built when it is first run. A compiled one is kept in the user's cache, since testlib
/// takes seconds to compile.
class Helper {
 public:
  /// `blame` ends the message about any fault of it. `on_compile` is called before a compiler is
  /// started. Throws InputError.
  Helper(const std::string& path, BuildOptions options, Limits limits, Message blame,
         std::function<void()> on_compile);

  const std::string& path() const { return source_.path; }

  /// May be called from several threads. Throws InputError if the helper does not compile.
  Run run(Worker& worker, const std::vector<std::string>& arguments, std::string_view input) const;

  /// Throws InputError, with the helper as its place.
  [[noreturn]] void blame(Message cause) const;

 private:
  const Program& program() const;
  Program load_or_build() const;

  SourceFile source_;
  BuildOptions options_;
  Limits limits_;
  Message blame_;
  std::function<void()> on_compile_;
  mutable std::mutex mutex_;
  mutable std::optional<Program> program_;
};

/// The line of a compiler's or a program's standard error that says most, made printable.
std::string main_error_line(std::string_view errors);

}  // namespace fewest::judge
