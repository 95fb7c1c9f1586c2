// From a call's fields and files to levels.
#include <memory>
#include <set>
#include <sstream>
#include <utility>
#include <vector>

#include "base/strings.hpp"
#include "call.hpp"
#include "input/packs/literals.hpp"
#include "input/starter/starter_legend.hpp"
#include "input/text/lines.hpp"
#include "messages/editor_files.hpp"
#include "messages/packs.hpp"

namespace fewest::web {
namespace {

using input::InputError;
using input::Syntax;

std::vector<std::string> parts_of(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

/// Blanks stand between the rules, and also inside a condition.
std::vector<std::string> short_rules_in(const std::string& text) {
  std::vector<std::string> rules;
  std::istringstream words(text);
  for (std::string word; words >> word;) {
    if (!rules.empty() && rules.back().find("=needs:") != std::string::npos &&
        word.find('=') == std::string::npos) {
      rules.back() += ' ' + word;
    } else {
      rules.push_back(word);
    }
  }
  return rules;
}

/// Calls `visit(path, found)` on each level of "paths", once even if it is both named and in a
/// folder.
void for_each_level(const Arguments& arguments, const auto& visit) {
  std::set<std::pair<std::string, std::optional<std::string>>> seen;
  api::Survey survey(arguments, parts_of(arguments.at("paths"), '\n'), arguments.level_options());
  while (const std::optional<api::Found> found = survey.next()) {
    const std::string path = arguments.absolute(found->path).substr(1);
    // With no path, it is the complaint that the folder has no level.
    if (found->passed_over.empty() && !path.empty() && seen.emplace(path, found->name).second)
      visit(path, *found);
  }
}

/// Empty for a maze, and where the legend cannot be read, which the level then says.
std::string rules_path_for(const Arguments& arguments, const std::string& path) {
  try {
    const std::string rules = input::rules_file_for(arguments, path, arguments.level_options());
    const auto file = arguments.find(rules);
    return file ? file->identity.substr(1) : rules;
  } catch (const InputError&) {
    return arguments.at("rules");
  }
}

std::string_view kind_of_text(const input::Source& source) {
  return input::looks_like_a_level(source) ? "maze" : "prose";
}

/// As Identity in protocol.ts. Throws InputError.
std::string_view kind_of_file(const Arguments& arguments, const input::Source& source) {
  const std::string& path = source.name;
  if (path.ends_with(".tiled-project") || api::is_pars_file(source.text)) return "part";
  if (path.ends_with(".toml")) {
    input::read_legend(source, "");
    return "legend";
  }
  const input::LevelFile file(arguments, path, {});
  if (!file.has_scenes()) return "game";
  if (!file.listing().empty()) return "pack";
  const bool is_grid = file.size() == 1 && file.scene(0).format == input::Scene::Format::text;
  return is_grid ? kind_of_text(source) : "levels";
}

std::string_view kind_of_refused(const input::Source& source, const InputError& error) {
  const Syntax syntax = input::syntax_of(source);
  if (syntax == Syntax::game)
    return dynamic_cast<const input::NotALevel*>(&error) ? "rules" : "game";
  if (error.hint() == msg::give_its_map() || error.cause() == msg::lone_ldtk_level()) return "part";
  if (error.hint() == msg::put_file_at_path()) return "levels";
  const bool is_text = syntax == Syntax::grid && error.hint() != msg::see_json_form() &&
                       !input::dialect_of(source.name) && !source.name.ends_with(".toml");
  return is_text ? kind_of_text(source) : "broken";
}

void write_kind(report::JsonWriter& json, const input::ProposedRule& rule, std::size_t levels) {
  json.begin_object().key("selectors").array(rule.selectors).key("exceptions").begin_array();
  for (const input::Selectors& other : rule.exceptions) json.array(other);
  json.end_array().field("count", rule.count).key("given").array(rule.given);
  json.field("isWritten", rule.is_written).field("isOptional", rule.levels.size() < levels);
  if (rule.role) {
    json.key("guess").begin_object().field("role", name_of(rule.role->role));
    json.field("name", rule.role->name).end_object();
  }
  json.end_object();
}

}  // namespace

Arguments::Arguments(std::map<std::string, std::string> fields) : fields_(std::move(fields)) {
  for (auto& [name, bytes] : fields_) {
    if (name.starts_with('/')) add(name, std::move(bytes));
  }
}

std::string Arguments::at(const std::string& name) const {
  return fields_.contains(name) ? fields_.at(name) : "";
}

input::LevelOptions Arguments::level_options() const {
  const auto given = [&](const std::string& name) {
    const std::string value(input::trimmed(at(name)));
    return value.empty() ? std::nullopt : std::optional(value);
  };
  return {.legend = given("legend"),
          .level = given("level"),
          .goal = given("goal"),
          .have = given("have"),
          .spent = given("spent"),
          .rules = given("rules"),
          .as = short_rules_in(at("as")),
          .assume = parts_of(at("assume"), ','),
          .is_one_of_many = given("oneOfMany").has_value()};
}

api::Found Arguments::level() const {
  api::Found found = api::Survey(*this, {at("path")}, level_options()).next().value();
  if (found.failure) std::rethrow_exception(found.failure);
  return found;
}

input::Source Arguments::read(const std::string& path) const {
  return MemoryFiles::read(resolved(path));
}

std::optional<input::Files::Status> Arguments::find(const std::string& path) const {
  return MemoryFiles::find(resolved(path));
}

std::string Arguments::resolved(const std::string& path) const {
  const std::string name = path.substr(path.rfind('/') + 1);
  // A legend holds for the folder that it lies in, so its place matters.
  const bool is_elsewhere = !MemoryFiles::find(path) && name != "fewest.toml";
  return is_elsewhere && MemoryFiles::find(name) ? name : path;
}

void file_identity(const Arguments& arguments, report::JsonWriter& json) {
  const input::Source source = arguments.read(arguments.at("path"));
  std::string_view kind;
  json.begin_object();
  try {
    kind = kind_of_file(arguments, source);
  } catch (const InputError& error) {
    kind = kind_of_refused(source, error);
    write_remark(json.key("fault"), error.place(), error.cause(), error.hint());
  }
  if (!is_among(kind, {"levels", "part", "broken"})) json.field("text", source.text);
  json.field("kind", kind).end_object();
}

void files_levels(const Arguments& arguments, report::JsonWriter& json) {
  std::map<std::string, std::string> rules;
  json.begin_array();
  for_each_level(arguments, [&](const std::string& path, const api::Found& found) {
    if (!rules.contains(path)) rules[path] = rules_path_for(arguments, path);
    json.begin_object().field("path", path).field("level", found.name.value_or(""));
    json.field("rules", rules[path]).field("isRead", !found.failure).end_object();
  });
  json.end_array();
}

void files_kinds(const Arguments& arguments, report::JsonWriter& json) {
  std::set<std::string> paths;
  for_each_level(arguments,
                 [&](const std::string& path, const api::Found&) { paths.insert(path); });
  input::DrawnLevels levels;
  for (const std::string& path : paths) {
    try {
      draw_levels(std::make_shared<input::LevelFile>(arguments, path, arguments.level_options()),
                  levels);
    } catch (const InputError&) {
      // It says what is wrong when it is shown, and the other files still have their kinds.
      continue;
    }
  }
  std::set<input::Selectors> kept;
  for (const std::string& kind : parts_of(arguments.at("kept"), '\t'))
    kept.insert(parts_of(kind, '\n'));
  json.begin_array();
  for (const input::Proposal& proposal :
       {propose_for_text(levels), propose_for_editors(levels, kept)}) {
    for (const input::ProposedRule& rule : proposal.rules) write_kind(json, rule, proposal.levels);
  }
  json.end_array();
}

}  // namespace fewest::web
