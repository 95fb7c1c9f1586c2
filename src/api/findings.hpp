// What the checks of mazes and of games share: the user's word on findings, and what they add up
// to.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "base/verdict.hpp"
#include "input/loaded_level.hpp"
#include "input/policy.hpp"
#include "messages/usage.hpp"

namespace fewest::api {

/// --allow and --deny, as the user wrote them.
struct FindingOptions {
  std::vector<std::string> allow, deny;
};

/// `allowed` is a legend's. Throws InputError, which names what is wrong.
template <class Policy>
Policy policy_of(const FindingOptions& options, const std::vector<input::Allowance>& allowed = {}) {
  Policy policy;
  for (const std::string& rule : options.allow) input::allow(policy, rule, "--allow");
  for (const std::string& name : options.deny) input::deny(policy, name, "--deny");
  for (const auto& [rule, place] : allowed) input::allow(policy, rule, "allow", place);
  return policy;
}

struct Judgement {
  Verdict verdict = Verdict::unknown;
  /// The names of the findings that are faults, each once.
  std::vector<std::string> faults;
  /// One that no finding needs is mistyped, or has outlived its finding.
  std::vector<input::Setting> allowances;

  void list_faults(const auto& findings) {
    for (const auto& finding : findings) {
      const std::string_view name = name_of(finding.kind);
      if (finding.severity == Severity::fault && std::ranges::count(faults, name) == 0)
        faults.emplace_back(name);
    }
  }

  /// `is_needed(policy)` says whether a finding needs the one allowance of that policy.
  template <class Policy>
  void list_allowances(const FindingOptions& options, const std::vector<input::Allowance>& allowed,
                       const auto& is_needed) {
    const auto add = [&](const std::string& rule, const std::string& origin) {
      allowances.push_back({msg::allowance_matched_nothing(excerpt(rule), origin),
                            is_needed(policy_of<Policy>({{rule}}))});
    };
    for (const std::string& rule : options.allow) add(rule, "--allow");
    for (const auto& [rule, place] : allowed) add(rule, format("{}:{}", place.file, place.line));
  }
};

}  // namespace fewest::api
