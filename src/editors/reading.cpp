#include "editors/reading.hpp"

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace fewest::editors {

void Remarks::account_for(const Rule& rule, std::uint64_t count) {
  if (count == 0 && rule.is_built_in()) return;
  const std::string name = rule.name.empty() ? "" : ":" + text::printable(rule.name);
  reading_.rules.push_back(
      {rule.origin(), rule.selection(), std::string(name_of(rule.role)) + name, count});
  if (count != 0 || rule.optional) return;
  warn("rules that matched nothing", [&] {
    return text::format("the rule for {} ({}) matched nothing", rule.selection(), rule.origin());
  });
}

void Remarks::finish() {
  for (const auto& [topic, count] : counts_) {
    if (count <= most) continue;
    reading_.notes.push_back(
        text::format("{}: warning: and {} more about {}", reading_.file, count - most, topic));
  }
}

}  // namespace fewest::editors
