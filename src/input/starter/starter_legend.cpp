#include "input/starter/starter_legend.hpp"

#include <algorithm>
#include <tuple>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/detect.hpp"
#include "input/packs/literals.hpp"
#include "messages/packs.hpp"

namespace fewest::input {
namespace {

/// An earlier rule wins a cell, so things come before the walls and floors that they stand on.
/// A rule with more selectors comes before the one that it refines.
auto precedence(const ProposedRule& rule) {
  const Role role = rule.role ? rule.role->role : Role::ignore;
  return std::tuple(rule.is_broad, role == Role::floor, role == Role::wall, !rule.role,
                    -std::ssize(rule.selectors), listed(rule.selectors));
}

std::string toml_for(const ProposedRule& rule, std::size_t levels) {
  std::vector<std::string> lines{"[[rule]]"};
  lines.insert(lines.end(), rule.selectors.begin(), rule.selectors.end());
  lines.push_back("role = " + toml_string(rule.role ? rule.role->written() : "?"));
  if (rule.levels < levels) lines.emplace_back("optional = true");

  std::string toml = format("\n# {} found, first in {}\n", rule.count, printable(rule.first_file));
  for (const std::string& line : lines) toml += format("{}{}\n", rule.role ? "" : "# ", line);
  return toml;
}

}  // namespace

std::string toml_string(std::string_view text) {
  std::string quoted = "\"";
  for (std::size_t at = 0; at < text.size();) {
    const char32_t character = next_character(text, at);
    const std::string written = to_utf8(character);
    if (character == '"' || character == '\\') quoted += '\\';
    quoted +=
        printable(written) == written ? written : format("\\u{:04X}", std::uint32_t{character});
  }
  return quoted + '"';
}

std::vector<Proposal> propose_rules(const Files& files, const std::vector<std::string>& paths,
                                    std::string_view choice) {
  std::vector<Source> grids;
  std::vector<Source> maps;
  for (const std::string& path : paths) {
    Source source = files.read(path);
    const Syntax syntax = syntax_of(source);
    const bool is_pack = syntax == Syntax::grid
                             ? dialect_of(path).has_value()
                             : syntax == Syntax::json && !is_editors_json(source);
    if (is_pack && paths.size() == 1)
      throw InputError({source.name}, msg::no_legend_for_packs(), {});
    if (!is_pack && syntax != Syntax::sokoban && syntax != Syntax::game)
      (syntax == Syntax::grid ? grids : maps).push_back(std::move(source));
  }
  return {propose_for_text(grids), propose_for_editors(files, maps, choice)};
}

std::string starter_legend(const Files& files, const std::vector<std::string>& paths,
                           std::string_view choice) {
  std::string toml = format(
      "# Save this as fewest.toml, beside or above the levels. The roles are guessed: check them.\n"
      "# A rule behind # has no role yet. To use it, take the # away and choose one of\n# {}.\n"
      "version = 1\n",
      every_role().english());
  for (Proposal& proposal : propose_rules(files, paths, choice)) {
    std::ranges::sort(proposal.rules, {}, precedence);
    for (const ProposedRule& rule : proposal.rules) toml += toml_for(rule, proposal.levels);
  }
  return toml;
}

}  // namespace fewest::input
