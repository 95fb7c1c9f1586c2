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
  if (rule.levels.size() < levels) lines.emplace_back("optional = true");

  std::string toml = format("\n# {} found, first in {}\n", rule.count, printable(rule.first_file));
  for (const std::string& line : lines) toml += format("{}{}\n", rule.role ? "" : "# ", line);
  return toml;
}

/// Whether a legend is proposed for it. A pack is refused if it `is_alone`.
bool takes_a_legend(const Source& source, bool is_alone) {
  const Syntax syntax = syntax_of(source);
  const bool is_pack = syntax == Syntax::grid ? dialect_of(source.name).has_value()
                                              : syntax == Syntax::json && !is_editors_json(source);
  if (is_pack && is_alone) throw InputError({source.name}, msg::no_legend_for_packs(), {});
  return !is_pack && syntax != Syntax::sokoban && syntax != Syntax::game;
}

DrawnLevels levels_in(const Files& files, const std::vector<std::string>& paths,
                      std::string_view choice) {
  LevelOptions options{.legend = "none"};
  if (!choice.empty()) options.level = choice;
  DrawnLevels levels;
  for (const std::string& path : paths) {
    // Standard input can be read only once.
    if (path != "-" && !takes_a_legend(files.read(path), paths.size() == 1)) continue;
    try {
      draw_levels(std::make_shared<LevelFile>(files, path, options), levels);
    } catch (const NotALevel&) {
      continue;
    }
  }
  return levels;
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

void ProposedRule::add(std::uint64_t things, std::size_t level, const Scene& scene,
                       const Rule* rule, std::string_view name) {
  if (count == 0) first_file = scene.file();
  count += things;
  levels.insert(level);
  // The names of a game's objects are rules too, but they stand in no file.
  is_written |= rule && !rule->place.file.empty();
  if (rule && has_identity(rule->role) && rule->further.empty() && !name.empty()) {
    given.insert(NamedRole{rule->role, std::string(name)}.written());
  } else {
    given.insert(rule ? rule->written_role() : "");
  }
}

void draw_levels(const std::shared_ptr<const LevelFile>& file, DrawnLevels& levels) {
  for (std::size_t index = 0; file->has_scenes() && index < file->size(); ++index) {
    Scene scene = file->scene(index);
    if (scene.format == Scene::Format::sokoban) return;
    levels.push_back({file, std::move(scene)});
  }
}

std::string starter_legend(const Files& files, const std::vector<std::string>& paths,
                           std::string_view choice) {
  std::string toml = format(
      "# Save this as fewest.toml, beside or above the levels. The roles are guessed: check them.\n"
      "# A rule behind # has no role yet. To use it, take the # away and choose one of\n# {}.\n"
      "version = 1\n",
      every_role().english());
  const DrawnLevels levels = levels_in(files, paths, choice);
  for (Proposal proposal : {propose_for_text(levels), propose_for_editors(levels)}) {
    std::ranges::sort(proposal.rules, {}, precedence);
    for (const ProposedRule& rule : proposal.rules) toml += toml_for(rule, proposal.levels);
  }
  return toml;
}

}  // namespace fewest::input
