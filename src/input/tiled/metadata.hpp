// The class and the custom properties of anything in a Tiled file.
#pragma once

#include <map>
#include <string_view>

#include "input/documents/document_cache.hpp"
#include "input/scene.hpp"

namespace fewest::input {

/// Tiled 1.9 calls it "class", and the releases before and after call it "type".
std::string_view class_of(Node owner);

/// Throws unless `root` is of a file of that kind: "tileset" or "template".
void expect_kind(Node root, std::string_view kind, Node reference);

/// A file leaves out what equals the default of its class. Those defaults, and the types of a
/// class's members, are in the nearest .tiled-project file. Every member throws InputError.
class MetadataReader {
 public:
  MetadataReader(Node map, DocumentCache& documents, Scene& scene);

  /// Empty metadata, kept in the scene.
  Metadata& make() { return scene_.metadata.emplace_back(); }
  /// Metadata with the properties of `owner` and nothing else.
  Metadata& read(Node owner);
  /// The same, with the defaults of its class. That is for a layer or a tileset, which has no
  /// template or tile to take values from first.
  Metadata& read_with_defaults(Node owner);
  /// Null for a class that the project does not define.
  const Metadata* defaults_of(std::string_view class_name);

  /// Adds `value` under `name`, where a list or a class is added item by item. `declaration` gives
  /// its type, if that is known.
  void add(Metadata& metadata, std::string_view name, Node value, Node declaration = {});

 private:
  void add_members(Metadata& metadata, std::string_view outer, Node owner);
  void add_class(Metadata& metadata, std::string_view name, Node value, Node type);
  void add_defaults(Metadata& metadata, std::size_t first, std::string_view outer, Node type);
  std::string_view member_name(std::string_view outer, std::string_view inner, Node member);
  Node type_named(std::string_view name) const;

  Scene& scene_;
  /// The project's classes and enums.
  std::map<std::string_view, Node> types_;
  std::map<std::string_view, const Metadata*> defaults_;
  /// Classes within classes multiply, so the size of the files does not bound this.
  std::size_t defaults_added_ = 0;
};

}  // namespace fewest::input
