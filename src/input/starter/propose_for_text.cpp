#include <algorithm>
#include <map>
#include <set>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/legend/guess_role.hpp"
#include "input/starter/starter_legend.hpp"
#include "input/text/ambiguities.hpp"

namespace fewest::input {
namespace {

/// What all the grids together show.
struct Evidence {
  std::set<char32_t> characters;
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

/// By a character, or by word_cell and a word.
using TileCounts = std::map<std::pair<char32_t, std::string>, std::uint64_t>;

TileCounts tiles_in(const Scene& scene) {
  TileCounts counts;
  const auto add = [&](char32_t character, std::string_view word, std::uint64_t count) {
    counts[{character, std::string(character == word_cell ? word : "")}] += count;
  };
  std::map<char, std::uint64_t> codes;
  for (std::size_t y = 0; y < scene.text->rows(); ++y) {
    for (const char code : scene.text->row(y)) ++codes[code];
  }
  for (const auto& [code, count] : codes)
    add(scene.text->character_of(code), scene.text->spelling_of(code), count);
  for (const auto& [coord, tile] : scene.things) add(tile.character, tile.text, 1);
  return counts;
}

}  // namespace

Proposal propose_for_text(const DrawnLevels& levels) {
  const Notation standard(standard_rules());
  Proposal proposal;
  Evidence evidence;
  std::map<TileCounts::key_type, ProposedRule> rules;
  for (const auto& [file, scene] : levels) {
    if (!scene.text) continue;
    const Notation notation(file->rules());
    for (const auto& [tile, count] : tiles_in(scene)) {
      rules[tile].add(count, proposal.levels, scene,
                      notation.rule_for(WrittenCell{tile.first, tile.second}));
      evidence.characters.insert(tile.first);
      if (count != 2) evidence.unpaired.insert(tile.first);
    }
    if (const auto border = scene.text->border()) evidence.borders.insert(*border);
    evidence.has_digits_as_terrain |= has_digits_as_terrain(scene, standard);
    ++proposal.levels;
  }
  for (auto& [tile, rule] : rules) {
    const auto& [character, word] = tile;
    if (character == word_cell) {
      rule.selectors = {"word = " + toml_string(word)};
      if (const auto role = guess_role(word)) rule.role = {*role};
    } else {
      rule.selectors = {"char = " + toml_string(character == empty_cell ? "" : to_utf8(character))};
      rule.role = guess_character(character, evidence, standard);
    }
    proposal.rules.push_back(std::move(rule));
  }
  return proposal;
}

}  // namespace fewest::input
