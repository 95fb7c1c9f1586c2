// From a call's fields and dropped files to levels.
#include <algorithm>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "api/survey.hpp"
#include "call.hpp"
#include "input/detect.hpp"
#include "input/starter/starter_legend.hpp"
#include "input/text/lines.hpp"

namespace fewest::web {
namespace {

/// A browser does not say where a file that was dropped on its own came from. So such a file
/// answers to its name in any folder, and a map finds it as "../tilesets/cave.tsx".
class DroppedFiles final : public input::MemoryFiles {
 public:
  explicit DroppedFiles(const Arguments& arguments) {
    for (const auto& [name, bytes] : arguments) {
      if (!name.starts_with('/')) continue;
      add(name, bytes);
      paths_.push_back(name.substr(1));
    }
  }

  const std::vector<std::string>& paths() const { return paths_; }

  input::Source read(const std::string& path) const override {
    return MemoryFiles::read(resolved(path));
  }
  std::optional<Status> find(const std::string& path) const override {
    return MemoryFiles::find(resolved(path));
  }

 private:
  std::string resolved(const std::string& path) const {
    const std::string name = path.substr(path.rfind('/') + 1);
    // A legend holds for the folder that it lies in, so its place matters.
    const bool is_elsewhere = !MemoryFiles::find(path) && name != "fewest.toml";
    return is_elsewhere && MemoryFiles::find(name) ? name : path;
  }

  std::vector<std::string> paths_;
};

std::optional<std::string> given(const Arguments& arguments, std::string_view name) {
  const auto field = arguments.find(name);
  if (field == arguments.end() || input::trimmed(field->second).empty()) return std::nullopt;
  return std::string(input::trimmed(field->second));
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

input::LevelOptions options_of(const Arguments& arguments) {
  input::LevelOptions options;
  options.level = given(arguments, "level");
  options.goal = given(arguments, "goal");
  options.have = given(arguments, "have");
  options.spent = given(arguments, "spent");
  options.as = short_rules_in(arguments.at("as"));
  options.is_one_of_many = given(arguments, "oneOfMany").has_value();
  return options;
}

}  // namespace

input::LoadedLevel level_of(const Arguments& arguments) {
  if (const auto path = given(arguments, "path"))
    return input::LevelFile(DroppedFiles(arguments), *path, options_of(arguments)).load();
  const input::MemoryFiles text{{"maze", arguments.at("maze")}};
  return input::LevelFile(text, "maze", options_of(arguments)).load();
}

input::LoadedLevel inspected_level_of(const Arguments& arguments) {
  const auto path = given(arguments, "path");
  if (!path) return level_of(arguments);
  const DroppedFiles files(arguments);
  const input::LevelFile file(files, *path, options_of(arguments));
  return file.inspect(file.only_level());
}

void files_survey(const Arguments& arguments, report::JsonWriter& json) {
  const DroppedFiles files(arguments);
  json.begin_object().key("levels").begin_array();
  api::Survey survey(files, {"/"}, {});
  while (const std::optional<api::Found> found = survey.next()) {
    // What has no folder is the complaint that there is no level.
    if (!found->passed_over.empty() || found->folder.empty()) continue;
    json.begin_object()
        .field("path", found->path.substr(1))
        .field("level", found->name.value_or(""));
    json.end_object();
  }
  json.end_array();
  if (files.paths().size() == 1) {
    const input::Source only = files.read(files.paths().front());
    if (input::syntax_of(only) == input::Syntax::grid) json.field("text", only.text);
  }
  json.end_object();
}

void files_kinds(const Arguments& arguments, report::JsonWriter& json) {
  const DroppedFiles files(arguments);
  const std::vector<std::string> paths = api::Survey(files, {"/"}, {}).level_paths();
  json.begin_array();
  for (const input::Proposal& proposal : input::propose_rules(files, paths, "")) {
    for (const input::ProposedRule& rule : proposal.rules) {
      json.begin_object().key("selectors").array(rule.selectors);
      json.field("count", rule.count).field("isBroad", rule.is_broad);
      json.field("isOptional", rule.levels < proposal.levels);
      if (rule.role) {
        json.key("guess").begin_object().field("role", name_of(rule.role->role));
        json.field("name", rule.role->name).end_object();
      }
      json.end_object();
    }
  }
  json.end_array();
}

}  // namespace fewest::web
