#include "input/editor_file.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <utility>

#include "base/unicode.hpp"
#include "input/detect.hpp"
#include "input/interpret/interpret.hpp"
#include "messages/editor_files.hpp"

namespace fewest::input {
namespace {

[[noreturn]] void refuse_other_file(Node root, std::string_view kind) {
  if (kind == "tileset" || kind == "template") {
    root.fail(msg::not_a_map(kind), msg::give_its_map());
  }
  if (root["layerInstances"]) {
    root.fail(msg::lone_ldtk_level(), msg::give_its_project(excerpt(root["identifier"].text())));
  }
  root.fail(msg::unknown_document(root.is_element() ? "XML" : "JSON"), msg::give_a_level_file());
}

/// It is parsed once, and drawn as often as need be, from any thread.
class EditorFile {
 public:
  EditorFile(const Files& files, Source source, std::string_view choice)
      : is_from_editor_(is_editors_json(source)),
        documents_(files),
        root_(documents_.add(std::move(source))) {
    const std::string_view type = root_.is_element() ? root_.name() : root_["type"].text();
    if (type == "map" || root_["layers"]) return;
    const bool is_project = is_from_editor_ && (root_["levels"] || root_["worlds"]);
    if (root_.is_element() ||
        !(is_project || type == "world" || root_["maps"] || root_["patterns"]))
      refuse_other_file(root_, type);
    read_rooms_ = is_project ? read_ldtk : read_world;
    rooms_ = choose_rooms(is_project ? list_ldtk(root_) : list_world(root_, files), choice, root_);
  }

  const std::string& name() const { return root_.document().name(); }
  /// Those that have been chosen. A single map has none.
  const ListedRooms& rooms() const { return rooms_; }

  Scene draw(const ListedRooms& rooms) {
    const std::lock_guard lock(mutex_);
    return read_rooms_ ? read_rooms_(root_, rooms, documents_) : read_tiled(root_, documents_);
  }

 private:
  /// A game's own JSON may have "levels" too.
  bool is_from_editor_;
  /// Drawing a scene may add to the documents.
  std::mutex mutex_;
  DocumentCache documents_;
  Node root_;
  Scene (*read_rooms_)(Node, const ListedRooms&, DocumentCache&) = nullptr;
  ListedRooms rooms_;
};

/// Rooms that are one level.
struct RoomsOfLevel {
  std::string name;
  ListedRooms rooms;
};

/// Reads the rooms together, to see how they belong together.
using Survey = std::function<LoadedLevel(const ListedRooms&)>;

/// Each group of rooms, by the name of its level, its depth or its world.
std::vector<RoomsOfLevel> groups_of(const ListedRooms& rooms) {
  std::map<std::size_t, ListedRooms> by_number;
  std::map<std::string, std::set<std::string>> depths;
  for (const ListedRoom& room : rooms) {
    by_number[room.group].push_back(room);
    depths[room.world].insert(room.depth);
  }
  std::vector<RoomsOfLevel> groups;
  for (auto& [number, group] : by_number) {
    const ListedRoom& first = group.front();
    std::string name = first.qualified(first.depth.empty() ? first.name : first.depth);
    if (!first.depth.empty() && depths[first.world].size() == 1) name = first.world;
    groups.push_back({std::move(name), std::move(group)});
  }
  return groups;
}

bool are_stages(const ListedRooms& rooms, const Survey& survey) {
  try {
    return rooms.size() > 1 && survey(rooms).has_stages;
  } catch (const InputError&) {
    // Loading the level will say so, and the file's other levels can still be read.
    return false;
  }
}

std::vector<RoomsOfLevel> each_alone(const ListedRooms& rooms) {
  std::vector<RoomsOfLevel> levels;
  for (const ListedRoom& room : rooms) levels.push_back({room.qualified(room.name), {room}});
  return levels;
}

/// Teleports make one level of all groups. Otherwise each is a level, or a row of stages.
std::vector<RoomsOfLevel> levels_of(const ListedRooms& rooms, bool has_teleports,
                                    const Survey& survey) {
  std::vector<RoomsOfLevel> groups = groups_of(rooms);
  if (groups.empty() || (groups.size() > 1 && has_teleports && survey(rooms).joins_planes))
    return {{"", rooms}};
  std::vector<RoomsOfLevel> levels;
  for (RoomsOfLevel& group : groups) {
    if (!are_stages(group.rooms, survey)) {
      levels.push_back(std::move(group));
      continue;
    }
    std::ranges::move(each_alone(group.rooms), std::back_inserter(levels));
  }
  return levels;
}

}  // namespace

Pack read_editor_file(const Files& files, Source source, const Legend& legend,
                      const std::vector<Rule>& rules) {
  const auto file = std::make_shared<EditorFile>(files, std::move(source), legend.level);
  const bool is_played_by_rules = !legend.game_file.empty();
  const bool has_teleports = std::ranges::find(rules, Role::teleport, &Rule::role) != rules.end();
  std::vector<RoomsOfLevel> levels =
      is_played_by_rules && !file->rooms().empty()
          ? each_alone(file->rooms())
          : levels_of(file->rooms(), has_teleports, [&](const ListedRooms& rooms) {
              return interpret(file->draw(rooms), rules, legend.otherwise_wall, Counting::skip);
            });
  Pack pack;
  if (levels.size() > 1) {
    for (const RoomsOfLevel& level : levels) pack.names.push_back(level.name);
    pack.needs_choice = InputError({file->name()}, msg::separate_levels(levels.size()),
                                   msg::choose_among(one_of(first_few(pack.names, 12, excerpt))));
  }
  pack.scene_of = [file, levels = std::move(levels)](std::size_t index, const std::vector<Rule>&) {
    return file->draw(levels[index].rooms);
  };
  return pack;
}

}  // namespace fewest::input
