// Which rule is a thing's?
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "input/interpret/links.hpp"
#include "input/legend/rule.hpp"
#include "input/loaded_level.hpp"
#include "input/scene.hpp"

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

class Matcher {
 public:
  Matcher(const Scene& scene, const std::vector<Rule>& rules, Links& links, Budget& work);

  /// The first rule that selects it, of those from `first` on.
  std::optional<Match> match(const Subject& subject, std::uint32_t first = 0);
  /// The further names that a list gives for the same match, of which only the first is used.
  std::vector<std::string_view> other_names(const Subject& subject, const Match& match);

  /// What the thing needs and drops, with its properties filled in.
  CellTerms terms_of(const Thing& thing, const Match& match);

  /// A rule's `at` in the scene's coordinates, less what lies in levels that were not read.
  const std::vector<Coord>& coords_of(std::uint32_t rule) const { return coords_[rule]; }
  /// The cells whose tiles have to be matched one by one.
  const std::set<Coord>& singled_out() const { return singled_out_; }

 private:
  std::optional<std::string_view> select(const Selector& selector, const Subject& subject);
  bool stands_at(const Shape& shape, const std::vector<Coord>& coords);

  const std::vector<Rule>& rules_;
  Links& links_;
  Budget& work_;
  std::vector<std::vector<Coord>> coords_;
  std::vector<std::vector<std::string>> placeholders_;
  std::set<Coord> singled_out_;
  /// Names that were taken from a tile's number, which is no text in the file.
  std::set<std::string> numbers_;
};

/// Nothing if it names a level that the scene does not hold.
std::optional<Coord> locate(const Location& position, const Scene& scene);

}  // namespace fewest::input
