// References from one object to another.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/limits.hpp"
#include "input/scene.hpp"

namespace fewest::input {

/// The text in a property that refers to no object, which for a teleport is the name of a level.
std::string_view level_named_in(const Thing& thing, std::string_view property);

class Links {
 public:
  /// All the references in properties of one name.
  struct References {
    /// Where each object's references lead; nowhere, for what is not in the scene.
    std::map<const Object*, std::vector<std::optional<Point>>> targets;
    /// For each object that refers or is referred to, the objects at the other ends.
    std::map<const Object*, std::vector<const Object*>> partners;

    bool touches(const Object* object) const { return partners.contains(object); }
  };

  Links(const Scene& scene, Budget& work) : scene_(scene), work_(work) {}

  const References& references_in(const std::string& property);

 private:
  /// The ids of a world's objects hold only within their map.
  std::string_view scope_of(const Layer& layer) const { return scene_.is_world ? layer.room : ""; }
  /// Null for what is no object in the scene.
  const Object* object_of(std::string_view scope, std::string_view id);

  const Scene& scene_;
  Budget& work_;
  std::map<std::string, References> by_property_;
  std::map<std::pair<std::string_view, std::string_view>, const Object*> by_id_;
};

}  // namespace fewest::input
