#include "cli/check_printer.hpp"

#include <algorithm>
#include <array>
#include <iostream>
#include <iterator>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "messages/common.hpp"
#include "messages/reports.hpp"
#include "messages/usage.hpp"

namespace fewest::cli {

void CheckPrinter::announce(const std::string& name, Verdict verdict) {
  if (form_.is_json) return;
  const std::lock_guard lock(mutex_);
  tell((verdict == Verdict::fault ? msg::known_to_have_fault : msg::known_to_have_no_fault)(name));
}

void CheckPrinter::deliver(std::size_t index, LevelResult result) {
  const std::lock_guard lock(mutex_);
  waiting_.emplace(index, std::move(result));
  while (const auto next = waiting_.extract(next_index_)) {
    print(std::move(next.mapped()));
    ++next_index_;
  }
}

void CheckPrinter::print(LevelResult result) {
  if (!result.passed_over.empty()) {
    passed_over_.push_back(std::move(result));
    return;
  }
  clear_progress();
  end_json_line();
  if (form_.has_text() && !levels_.empty() && !result.report.empty())
    std::cout << '\n' << std::flush;
  const auto tell_of_part = [&](const Message& message) {
    tell(result.part ? msg::in_part(message, *result.part) : message);
  };
  for (const input::Warning& warning : result.warnings) tell_of_part(warning.message());
  if (!result.error.empty()) tell_of_part(result.error);
  for (const input::Setting& setting : std::exchange(result.settings, {})) {
    settings_.try_emplace(setting.if_unused.english(), setting).first->second.is_used |=
        setting.is_used;
  }
  LevelResult& level = levels_.emplace_back(std::move(result));

  // A line is written whole, so one that may yet get warnings is held back.
  is_line_open_ = form_.is_json;
  if (unused_settings().empty()) end_json_line();
  if (form_.has_text()) std::cout << std::exchange(level.report, {}) << std::flush;
  if (!level.picture.empty()) form_.picture->save(std::exchange(level.picture, {}));
}

void CheckPrinter::end_json_line() {
  if (!std::exchange(is_line_open_, false)) return;
  LevelResult& level = levels_.back();
  print_json([&](auto& json) { json.literal(std::exchange(level.report, {})); }, level.warnings);
  std::cout.flush();
}

std::vector<input::Warning> CheckPrinter::unused_settings() const {
  std::vector<input::Setting> unused;
  for (const auto& [words, setting] : settings_) {
    if (!setting.is_used) unused.push_back(setting);
  }
  return input::unused_settings(unused, {levels_.size() == 1 ? levels_.front().name : "fewest"});
}

Exit CheckPrinter::finish(std::vector<input::Warning> warnings) {
  Exit exit = Exit::fine;
  for (const LevelResult& level : levels_) exit = worst_exit(exit, level.exit);
  const bool is_strict = std::ranges::any_of(levels_, &LevelResult::is_strict);
  std::ranges::move(unused_settings(), std::back_inserter(warnings));
  for (const input::Warning& warning : warnings) {
    tell(is_strict ? warning.as_error().message() : warning.message());
    if (is_strict) exit = Exit::bad_input;
    if (is_line_open_) levels_.back().warnings.push_back(warning);
  }
  end_json_line();
  print_passed_over();
  // A folder gets the table even if it holds one level.
  const auto is_from_folder = [](const LevelResult& level) {
    return !level.folder.empty() && level.exit != Exit::bad_input;
  };
  if (form_.has_text() && (levels_.size() > 1 || std::ranges::any_of(levels_, is_from_folder)))
    print_table();
  return exit;
}

void CheckPrinter::print_passed_over() const {
  if (passed_over_.empty()) return;
  const auto say = [&](const Message& line) {
    if (form_.has_text()) {
      std::cout << printable(line.english()) << '\n';
    } else {
      tell(line);
    }
  };
  if (form_.has_text()) std::cout << '\n';
  say(msg::files_passed_over(passed_over_.size()));
  for (const LevelResult& file : passed_over_)
    say(msg::at_place("  " + file.name, file.passed_over));
}

void CheckPrinter::print_table() const {
  // By Exit.
  constexpr std::array totals{"fine", "with faults", "not read", "unknown"};
  constexpr std::array verdicts{"fine", "fault", "error", "unknown"};
  std::map<Exit, std::size_t> counts;
  std::size_t width = 0;
  for (const LevelResult& level : levels_) {
    ++counts[level.exit];
    width = std::max(width, level.answer.size());
  }
  std::vector<std::string> parts;
  parts.reserve(counts.size());
  for (const auto& [exit, count] : counts)
    parts.push_back(format("{} {}", count, totals[static_cast<std::size_t>(exit)]));
  std::cout << format("\n{}: {}\n", counted(levels_.size(), "level"), listed(parts));

  for (const LevelResult& level : levels_) {
    std::vector<std::string> remarks = level.faults;
    if (!level.warnings.empty()) remarks.push_back(counted(level.warnings.size(), "warning"));
    std::cout << format("  {:<7}  {:>{}}  {}{}\n", verdicts[static_cast<std::size_t>(level.exit)],
                        level.answer, width, printable(level.name),
                        remarks.empty() ? "" : " (" + listed(remarks) + ")");
  }
}

}  // namespace fewest::cli
