#include "input/loaded_level.hpp"

#include <set>

#include "messages/levels.hpp"
#include "messages/rules.hpp"

namespace fewest::input {

void check_rule_cells(std::size_t count, const Place& where) {
  if (count > max_rule_cells) throw InputError(where, msg::too_many_rule_cells(max_rule_cells), {});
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
