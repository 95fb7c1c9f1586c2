// What each rule matched, and what none did.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "input/interpret/context.hpp"
#include "input/interpret/matcher.hpp"

namespace fewest::input {

class MatchCounts {
 public:
  MatchCounts(const Context& context, Counting counting)
      : context_(context), counting_(counting), rules_(context.rules.size()) {}

  /// Each gives the count to add to, which stays where it is.
  std::uint64_t& matched(std::uint32_t rule);
  std::uint64_t& unmatched(const Subject& subject, Coord coord);

  bool matched_none(std::uint32_t rule) const { return !rules_[rule].has_matched; }
  /// If not, a count need only tell none from some.
  bool is_exact() const { return counting_ == Counting::keep; }

  void finish(bool otherwise_wall, LoadedLevel& loaded);

 private:
  struct RuleEntry {
    bool has_matched = false;
    std::uint64_t count = 0;
  };

  /// What it is called in English, or for bare tiles, their tileset and their layer.
  using GroupKey = std::tuple<std::string, std::string_view, std::string_view>;

  struct Group {
    Message what;
    Coord first;
    std::uint64_t count = 0;
    /// Of tiles that nothing but their numbers tells apart.
    std::set<std::uint32_t> tiles;
  };

  const Context& context_;
  Counting counting_;
  std::vector<RuleEntry> rules_;
  std::map<GroupKey, Group> groups_;
  std::uint64_t uncounted_ = 0;
  bool has_unmatched_tiles_ = false;
};

}  // namespace fewest::input
