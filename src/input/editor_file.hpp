// The readers of editors' files. Each throws InputError.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "input/documents/document_cache.hpp"
#include "input/loaded_level.hpp"
#include "input/scene.hpp"

namespace fewest::input {

/// A Tiled map, in XML or JSON.
Scene read_tiled(Node map, DocumentCache& documents);

/// The map called `choice` of a Tiled world, or with no choice, all of its maps.
void read_world(Node world, std::string_view choice, DocumentCache& documents, Scene& scene);

/// The absolute paths of the maps in the world at `path`.
std::vector<std::string> maps_of_world(const Files& files, const std::string& path);

/// The level or the world called `choice` of an LDtk project, or with no choice, all of its levels.
void read_ldtk(Node project, std::string_view choice, DocumentCache& documents, Scene& scene);

/// Any of them. Without teleports, levels that cannot be joined by position are refused at once.
Scene read_scene(Node root, std::string_view choice, DocumentCache& documents,
                 bool may_have_teleports = false);

/// The levels of an editor's file. The rules decide whether the rooms of a project are one level.
Pack read_editor_file(const Files& files, Source source, const Legend& legend,
                      const std::vector<Rule>& rules);

}  // namespace fewest::input
