#include "input/legend/notation.hpp"

#include <algorithm>
#include <utility>

#include "base/unicode.hpp"
#include "messages/text_input.hpp"

namespace fewest::input {

std::string character_name(char32_t character) {
  if (character == empty_cell) return "empty";
  return character == ' ' ? "space" : to_utf8(character);
}

std::string tile_name(const WrittenCell& tile) {
  return tile.character == word_cell ? std::string(tile.text) : character_name(tile.character);
}

Message as_in(const std::string& rule) {
  return rule.starts_with('\'') ? msg::as_in_double_quotes(rule) : msg::as_in(rule);
}

Rule character_rule(std::u32string characters, Role role, std::string name) {
  return {.source = Rule::Source::built_in,
          .characters = std::move(characters),
          .role = role,
          .name = std::move(name)};
}

const std::vector<Rule>& standard_rules() {
  static const std::vector<Rule> rules = [] {
    std::vector<Rule> all{character_rule(U"0@", Role::start),
                          character_rule(U"abcdefghijklmnopqrstuvwxyz", Role::key),
                          character_rule(U"ABCDEFGHIJKLMNOPQRSTUVWXYZ", Role::door),
                          character_rule(U"23456789", Role::teleport),
                          character_rule({maze::crate_kind.glyph}, Role::crate)};
    for (const maze::TileKind& kind : maze::tile_kinds) {
      if (kind.parameter == maze::Parameter::none)
        all.push_back(character_rule({kind.glyph}, role_of(kind.tile)));
    }
    return all;
  }();
  return rules;
}

Notation::Notation(const std::vector<Rule>& rules) : rules_(rules) {
  for (const Rule& rule : rules) {
    if (!rule.at.empty()) continue;
    has_words_ |= !rule.words.empty();
    for (const char32_t character : rule.characters) {
      if (character < ascii_.size() && !ascii_[character]) ascii_[character] = &rule;
    }
  }
}

const Rule* Notation::search(const WrittenCell& tile) const {
  const auto rule = std::ranges::find_if(
      rules_, [&](const Rule& one) { return one.at.empty() && one.selects(tile); });
  return rule == rules_.end() ? nullptr : &*rule;
}

bool Notation::gives(const WrittenCell& tile, Role role) const {
  const Rule* const rule = rule_for(tile);
  return rule && rule->gives(role);
}

bool Notation::is_standard(char32_t character) const {
  const Rule* const rule = rule_for(character);
  return rule && rule->is_built_in();
}

bool Notation::is_terrain(char32_t character) const {
  const Rule* const rule = rule_for(character);
  return rule && is_background(rule->role);
}

}  // namespace fewest::input
