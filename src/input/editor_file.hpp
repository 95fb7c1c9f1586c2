// The readers of editors' files. Each throws InputError.
#pragma once

#include <string>
#include <vector>

#include "input/documents/document_cache.hpp"
#include "input/loaded_level.hpp"
#include "input/rooms.hpp"
#include "input/scene.hpp"

namespace fewest::input {

/// A Tiled map, in XML or JSON.
Scene read_tiled(Node map, DocumentCache& documents);

/// The maps of a Tiled world, and a scene of some of them.
ListedRooms list_world(Node world, const Files& files);
Scene read_world(Node world, const ListedRooms& maps, DocumentCache& documents);

/// The absolute paths of the maps in the world at `path`.
std::vector<std::string> maps_of_world(const Files& files, const std::string& path);

/// The levels of an LDtk project, and a scene of some of them.
ListedRooms list_ldtk(Node project);
Scene read_ldtk(Node project, const ListedRooms& levels, DocumentCache& documents);

/// The levels of an editor's file. The rules decide whether the rooms of a project are one level.
Pack read_editor_file(const Files& files, Source source, const Legend& legend,
                      const std::vector<Rule>& rules);

}  // namespace fewest::input
