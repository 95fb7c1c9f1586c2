#include "input/editor_file.hpp"

#include <algorithm>
#include <memory>
#include <mutex>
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

class EditorFile {
 public:
  EditorFile(const Files& files, Source source)
      : documents_(files), root_(documents_.add(std::move(source))) {}

  bool is_map() const { return root_.is_element() || root_["layers"]; }

  Scene scene_of(std::string_view choice, const std::vector<Rule>& rules) {
    const bool has_teleports = std::ranges::find(rules, Role::teleport, &Rule::role) != rules.end();
    const std::lock_guard lock(mutex_);
    return read_scene(root_, choice, documents_, has_teleports);
  }

 private:
  /// Drawing a scene may add to the documents.
  std::mutex mutex_;
  DocumentCache documents_;
  Node root_;
};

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

Pack read_editor_file(const Files& files, Source source, const Legend& legend,
                      const std::vector<Rule>& rules) {
  const auto file = std::make_shared<EditorFile>(files, std::move(source));
  Pack pack;
  try {
    if (!file->is_map()) {
      Scene whole = file->scene_of(legend.level, rules);
      if (whole.rooms.size() > 1)
        interpret(std::move(whole), rules, legend.otherwise_wall, Counting::skip);
    }
  } catch (const SeparateLevels& project) {
    pack = {project.parts, project};
  }
  pack.scene_of = [file, assumptions = legend.assumptions,
                   choices = pack.names.empty() ? std::vector{legend.level} : pack.names](
                      std::size_t index, const std::vector<Rule>& applied) {
    Scene scene = file->scene_of(choices[index], applied);
    scene.assumptions = assumptions;
    return scene;
  };
  return pack;
}

}  // namespace fewest::input
