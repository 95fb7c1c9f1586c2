#include "input/loaded_level.hpp"

#include <algorithm>
#include <set>

#include "messages/levels.hpp"

namespace fewest::input {

Place LoadedLevel::place(std::string_view option) const {
  return {.file = file, .line = lines.empty() ? 0 : lines.front(), .option = option};
}

bool LoadedLevel::is_guess(const Warning& warning) const {
  return std::ranges::any_of(
      other_readings, [&](const OtherReading& other) { return warning.is_told_by(other.refusal); });
}

void within_work_limit(const std::string& file, const std::function<void(Budget&)>& job) {
  // A step is about a nanosecond.
  constexpr std::uint64_t max_steps = 4'000'000'000;
  const Options no_other_limits;
  Budget budget(no_other_limits);
  budget.limit_steps(max_steps);
  try {
    job(budget);
  } catch (const LimitReached&) {
    throw InputError({file}, msg::past_work_limit(), msg::use_fewer_rules());
  }
}

std::vector<Warning> unused_settings(const std::vector<Setting>& settings, const Place& place) {
  std::set<std::string> settled;
  for (const Setting& setting : settings) {
    if (setting.is_used) settled.insert(setting.if_unused.english());
  }
  std::vector<Warning> warnings;
  for (const Setting& setting : settings) {
    if (!settled.insert(setting.if_unused.english()).second) continue;
    if (warnings.size() < Diagnostics::most) {
      warnings.push_back({place, setting.if_unused});
    } else {
      ++warnings.back().more;
    }
  }
  return warnings;
}

}  // namespace fewest::input
