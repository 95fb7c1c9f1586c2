#include "input/editor_file.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/detect.hpp"
#include "input/interpret/interpret.hpp"
#include "input/rooms.hpp"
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

/// The room, the depth or the world that is called `choice`; with no choice, all.
ListedRooms choose_rooms(const ListedRooms& rooms, std::string_view choice, Node file) {
  if (rooms.empty()) file.fail(msg::no_levels(), msg::add_a_level());
  ListedRooms chosen;
  std::ranges::copy_if(rooms, std::back_inserter(chosen), [&](const ListedRoom& room) {
    return choice.empty() || is_among(choice, {room.world, room.depth, room.qualified(room.depth)});
  });
  if (chosen.size() > max_rooms) file.fail(msg::too_many_levels(max_rooms), msg::choose_level());
  if (!chosen.empty()) return chosen;

  std::ranges::copy_if(rooms, std::back_inserter(chosen), [&](const ListedRoom& room) {
    return is_among(choice, {room.name, room.qualified(room.name), room.path});
  });
  if (chosen.empty()) {
    const auto name = [](const ListedRoom& room) { return excerpt(room.name); };
    throw InputError({file.document().name()}, msg::no_such_level(excerpt(choice)),
                     msg::it_has(all_of(first_few(rooms, 12, name))));
  }
  if (chosen.size() == 1) return chosen;
  const ListedRoom& second = chosen[1];
  second.source.fail(msg::levels_share_name(excerpt(choice)),
                     msg::name_in_full(excerpt(second.path.empty() ? second.qualified(second.name)
                                                                   : second.path)));
}

/// It is parsed once, and drawn as often as need be, from any thread.
class EditorFile {
 public:
  EditorFile(const Files& files, Source source, std::string_view choice) : documents_(files) {
    // A game's own JSON may have "levels" too.
    const bool is_from_editor = is_editors_json(source);
    root_ = documents_.add(std::move(source));
    const std::string_view type = root_.is_element() ? root_.name() : root_["type"].text();
    if (type == "map" || root_["layers"]) return;
    const bool is_project = is_from_editor && (root_["levels"] || root_["worlds"]);
    if (root_.is_element() ||
        !(is_project || type == "world" || root_["maps"] || root_["patterns"]))
      refuse_other_file(root_, type);
    read_rooms_ = is_project ? read_ldtk : read_world;
    rooms_ = choose_rooms(is_project ? list_ldtk(root_) : list_world(root_, files), choice, root_);
  }

  /// Those that have been chosen. A single map has none.
  const ListedRooms& rooms() const { return rooms_; }

  Scene draw(const ListedRooms& rooms) {
    const std::lock_guard lock(mutex_);
    return read_rooms_ ? read_rooms_(root_, rooms, documents_) : read_tiled(root_, documents_);
  }

 private:
  /// Drawing a scene may add to the documents.
  std::mutex mutex_;
  DocumentCache documents_;
  Node root_;
  Scene (*read_rooms_)(Node, const ListedRooms&, DocumentCache&) = nullptr;
  ListedRooms rooms_;
};

/// Reads the rooms together, to see how they belong together.
using Survey = std::function<LoadedLevel(const ListedRooms&)>;

/// Each level's name and its rooms.
using RoomsOfLevels = std::vector<std::pair<std::string, ListedRooms>>;

void add_each_alone(const ListedRooms& rooms, RoomsOfLevels& levels) {
  for (const ListedRoom& room : rooms) levels.push_back({room.qualified(room.name), {room}});
}

bool are_stages(const ListedRooms& rooms, const Survey& survey) {
  try {
    return rooms.size() > 1 && survey(rooms).has_stages;
  } catch (const InputError&) {
    // Loading the level will say so, and the file's other levels can still be read.
    return false;
  }
}

/// Teleports make one level of all groups. Otherwise each is a row of stages, or a level that goes
/// by the name of its room, its depth or its world.
RoomsOfLevels levels_of(const ListedRooms& rooms, bool has_teleports, const Survey& survey) {
  std::map<std::size_t, ListedRooms> groups;
  std::map<std::string, std::set<std::string>> depths;
  for (const ListedRoom& room : rooms) {
    groups[room.group].push_back(room);
    depths[room.world].insert(room.depth);
  }
  if (groups.empty() || (groups.size() > 1 && has_teleports && survey(rooms).joins_planes))
    return {{"", rooms}};
  RoomsOfLevels levels;
  for (const auto& [number, group] : groups) {
    const ListedRoom& first = group.front();
    if ((first.depth.empty() && group.size() == 1) || are_stages(group, survey)) {
      add_each_alone(group, levels);
    } else {
      levels.emplace_back(
          depths[first.world].size() == 1 ? first.world : first.qualified(first.depth), group);
    }
  }
  return levels;
}

}  // namespace

std::vector<std::string> maps_of_world(const Files& files, const std::string& path) {
  Document world(files.read(path));
  std::vector<std::string> paths;
  for (const ListedRoom& map : list_world(world.root(), files))
    paths.push_back(files.absolute(path_in(folder_of(world), map.path)));
  return paths;
}

Pack read_editor_file(const Files& files, Source source, const Legend& legend,
                      const std::vector<Rule>& rules) {
  const auto file = std::make_shared<EditorFile>(files, std::move(source), legend.level);
  const bool has_teleports = std::ranges::count(rules, Role::teleport, &Rule::role) != 0;
  RoomsOfLevels levels;
  // A game's rules play one room at a time.
  if (!legend.game_file.empty()) add_each_alone(file->rooms(), levels);
  if (levels.empty()) {
    levels = levels_of(file->rooms(), has_teleports, [&](const ListedRooms& rooms) {
      return interpret(file->draw(rooms), rules, legend.otherwise_wall, Counting::skip);
    });
  }
  Pack pack;
  for (const auto& [name, rooms] : levels) {
    if (levels.size() > 1) pack.names.push_back(name);
  }
  pack.scene_of = [file, levels = std::move(levels)](std::size_t index, const std::vector<Rule>&) {
    return file->draw(levels[index].second);
  };
  return pack;
}

}  // namespace fewest::input
