#include "input/editor_file.hpp"

#include <algorithm>
#include <utility>

#include "base/unicode.hpp"
#include "input/interpret/interpret.hpp"
#include "messages/editor_files.hpp"

namespace fewest::input {
namespace {

[[noreturn]] void refuse_other_file(Node root) {
  const std::string_view kind = root.is_element() ? root.name() : root["type"].text();
  if (kind == "tileset" || kind == "template") {
    root.fail(msg::not_a_map(kind), msg::give_its_map());
  }
  if (root["layerInstances"]) {
    root.fail(msg::lone_ldtk_level(), msg::give_its_project(excerpt(root["identifier"].text())));
  }
  root.fail(msg::unknown_document(root.is_element() ? "XML" : "JSON"), msg::give_a_level_file());
}

}  // namespace

Scene read_scene(Node root, std::string_view choice, DocumentCache& documents,
                 bool may_have_teleports) {
  if (root.is_element() ? root.name() == "map" : root["layers"] || root["type"].text() == "map") {
    return read_tiled(root, documents);
  }
  if (root.is_element()) refuse_other_file(root);
  Scene scene{.may_have_teleports = may_have_teleports};
  if (root["levels"] || root["worlds"]) {
    read_ldtk(root, choice, documents, scene);
  } else if (root["type"].text() == "world" || root["maps"] || root["patterns"]) {
    read_world(root, choice, documents, scene);
  } else {
    refuse_other_file(root);
  }
  return scene;
}

LoadedLevel read_editor_file(const Files& files, Source source, const Legend& legend,
                             const std::vector<Rule>& rules, Counting counting) {
  DocumentCache documents(files);
  const bool has_teleports = std::ranges::find(rules, Role::teleport, &Rule::role) != rules.end();
  LoadedLevel loaded = interpret(
      read_scene(documents.add(std::move(source)), legend.level, documents, has_teleports), rules,
      legend.otherwise_wall, counting);
  return loaded;
}

}  // namespace fewest::input
