// Which rule is a thing's?
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "input/loaded_level.hpp"

namespace fewest::input {

/// A thing, and where it is.
struct Subject {
  const Thing& thing;
  const Layer& layer;
  /// Null where it stands for all the tiles of its kind that no rule's `at` names.
  const Shape* shape = nullptr;
  const Object* object = nullptr;
};

struct Match {
  std::uint32_t rule = 0;
  /// From the role or from braces, else empty.
  std::string_view name;
  /// The property that the name is from, if it is from one.
  std::string_view property;
};

/// The text in a property that refers to no object, which for a teleport is the name of a level.
std::string_view level_named_in(const Thing& thing, std::string_view property);

/// All the references in properties of one name.
struct References {
  /// Where each object's references lead; nowhere, for what is not in the scene.
  std::map<const Object*, std::vector<std::optional<Point>>> targets;
  /// For each object that refers or is referred to, the objects at the other ends.
  std::map<const Object*, std::vector<const Object*>> partners;
};

class Matcher {
 public:
  Matcher(const Scene& scene, const std::vector<Rule>& rules, Budget& work);

  /// The first rule that selects it, of those from `first` on.
  std::optional<Match> match(const Subject& subject, std::uint32_t first = 0);
  /// The further names that a list gives for the same match, of which only the first is used.
  std::vector<std::string_view> other_names(const Subject& subject, const Match& match);

  /// What the thing needs and drops, with its properties filled in.
  CellTerms terms_of(const Thing& thing, const Match& match);

  const References& references_in(const std::string& property);

  /// A rule's `at` in the scene's coordinates, less what lies in levels that were not read.
  const std::vector<Coord>& coords_of(std::uint32_t rule) const { return coords_[rule]; }
  /// The cells whose tiles have to be matched one by one.
  const std::set<Coord>& singled_out() const { return singled_out_; }

 private:
  std::optional<std::string_view> select(const Selector& selector, const Subject& subject);
  bool stands_at(const Shape& shape, const std::vector<Coord>& coords);

  const Scene& scene_;
  const std::vector<Rule>& rules_;
  Budget& work_;
  std::vector<std::vector<Coord>> coords_;
  std::vector<std::vector<std::string>> placeholders_;
  std::set<Coord> singled_out_;
  /// Names that were taken from a tile's number, which is no text in the file.
  std::set<std::string> numbers_;
  std::map<std::string, References> references_;
};

}  // namespace fewest::input
