#include "input/interpret/match_counts.hpp"

#include <functional>

#include "base/unicode.hpp"
#include "messages/editor_files.hpp"
#include "messages/levels.hpp"

namespace fewest::input {
namespace {

bool is_bare_tile(const Thing& thing) {
  return thing.kind == Thing::Kind::tile && thing.class_name().empty() &&
         thing.property_count() == 0;
}

Message describe_tiles(const std::set<std::uint32_t>& tiles, std::string_view tileset,
                       std::string_view layer) {
  const Message numbers = all_of(first_few(tiles, 8, std::identity{}));
  return msg::on_layer(msg::some_tiles(tiles.size(), numbers, excerpt(tileset)), excerpt(layer));
}

}  // namespace

std::uint64_t& MatchCounts::matched(std::uint32_t rule) {
  rules_[rule].has_matched = true;
  return rules_[rule].count;
}

std::uint64_t& MatchCounts::unmatched(const Subject& subject, Coord coord) {
  const Thing& thing = subject.thing;
  has_unmatched_tiles_ |= !subject.object;
  if (counting_ == Counting::skip) return uncounted_;

  charge_steps(context_.work, cost_of_words);
  const bool is_bare = is_bare_tile(thing);
  const std::string_view layer = subject.layer.names.front();
  const Message what = is_bare ? Message() : describe(thing, subject.layer);
  const auto key = is_bare ? GroupKey{"", thing.tileset, layer} : GroupKey{what.english(), "", ""};
  Group& group = groups_.try_emplace(key, Group{what, coord}).first->second;
  group.first = std::min(group.first, coord);
  if (is_bare) group.tiles.insert(*thing.number);
  return group.count;
}

void MatchCounts::finish(bool otherwise_wall, LoadedLevel& loaded) {
  bool has_wall = otherwise_wall;
  for (std::size_t index = 0; index < rules_.size(); ++index) {
    const RuleEntry& entry = rules_[index];
    has_wall |= entry.has_matched && context_.rules[index].role == Role::wall;
    const Rule& rule = context_.rules[index];
    const std::uint64_t count = std::max(entry.count, std::uint64_t{entry.has_matched});
    if (is_exact() && (count != 0 || !rule.is_built_in()))
      loaded.rules.push_back({rule.origin(), rule.selection(), rule.written_role(), count});
    if (!rule.optional && !rule.is_built_in()) {
      loaded.settings.push_back(
          {msg::rule_matched_nothing(rule.selection(), rule.origin()), count != 0});
    }
  }
  if (!has_wall && has_unmatched_tiles_) {
    context_.diagnostics.warn("walls", [] { return msg::no_walls(); });
  }
  for (const auto& [key, group] : groups_) {
    const auto& [words, tileset, layer] = key;
    loaded.unmatched.push_back(
        {group.tiles.empty() ? group.what : describe_tiles(group.tiles, tileset, layer),
         context_.scene.place_name(group.first), group.count});
  }
}

}  // namespace fewest::input
