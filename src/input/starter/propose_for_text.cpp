#include <algorithm>
#include <map>
#include <set>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/starter/starter_legend.hpp"
#include "input/text/ambiguities.hpp"
#include "input/text/read_text.hpp"

namespace fewest::input {
namespace {

/// What all the grids together show.
struct Evidence {
  std::map<char32_t, ProposedRule> characters;
  std::set<char32_t> borders;
  /// The characters that some grid has other than exactly two of.
  std::set<char32_t> unpaired;
  bool has_digits_as_terrain = false;

  bool has(char32_t character) const { return characters.contains(character); }
};

std::optional<NamedRole> guess_character(char32_t character, const Evidence& evidence,
                                         const Notation& standard) {
  const auto is_one_of = [&](std::u32string_view some) {
    return some.find(character) != some.npos;
  };
  const bool has_digits = !evidence.has_digits_as_terrain;
  if (!has_digits && is_one_of(U"01"))
    return NamedRole{character == '0' ? Role::floor : Role::wall};
  if (is_one_of(U" .") || character == empty_cell) return NamedRole{Role::floor};
  if (evidence.borders.contains(character)) return NamedRole{Role::wall};

  if (!standard.has_role(character)) return std::nullopt;
  const Role role = standard.rule_for(character)->role;
  // Where digits are no teleports, 0 and 1 are likely to be more of the same.
  const auto is_lone_digit = [](char32_t one) { return one >= '2' && one <= '9'; };
  if (character >= '0' && character <= '9' && std::ranges::any_of(evidence.unpaired, is_lone_digit))
    return std::nullopt;
  if (!has_key(role)) return NamedRole{role};
  const std::string key = lower_case(to_utf8(character));
  if (evidence.has(key[0]) && evidence.has(upper_case(key[0]))) return NamedRole{role, key};
  if (is_one_of(U"SP") && !evidence.has('@') && !(has_digits && evidence.has('0')))
    return NamedRole{Role::start};
  if (is_one_of(U"EG") && !(has_digits && evidence.has('1'))) return NamedRole{Role::exit};
  return std::nullopt;
}

}  // namespace

Proposal propose_for_text(const std::vector<Source>& grids) {
  const Notation standard(standard_rules());
  Evidence evidence;
  for (const Source& grid : grids) {
    const Scene scene = read_text(grid, standard_rules());
    std::map<char32_t, std::uint64_t> counts;
    for (std::size_t y = 0; y < scene.text->rows(); ++y) {
      for (const char code : scene.text->row(y)) ++counts[scene.text->character_of(code)];
    }
    counts.erase(word_cell);
    for (const auto& [character, count] : counts) {
      ProposedRule& rule =
          evidence.characters.try_emplace(character, ProposedRule{.first_file = grid.name})
              .first->second;
      rule.count += count;
      ++rule.levels;
      if (count != 2) evidence.unpaired.insert(character);
    }
    if (const auto border = scene.text->border()) evidence.borders.insert(*border);
    evidence.has_digits_as_terrain |= has_digits_as_terrain(scene, standard);
  }
  Proposal proposal{.levels = grids.size()};
  for (auto [character, rule] : evidence.characters) {
    rule.selectors = {"char = " + toml_string(character == empty_cell ? "" : to_utf8(character))};
    rule.role = guess_character(character, evidence, standard);
    proposal.rules.push_back(std::move(rule));
  }
  return proposal;
}

}  // namespace fewest::input
