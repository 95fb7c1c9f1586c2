#include "input/text/read_maze.hpp"

#include <algorithm>
#include <utility>

#include "input/interpret/interpret.hpp"
#include "input/text/read_text.hpp"

namespace fewest::input {

LoadedLevel read_maze(Scene scene, const std::vector<Rule>& rules) {
  scene.ambiguities.clear();
  scene.assumptions[Topic::characters] = "standard";
  LoadedLevel loaded = interpret(std::move(scene), rules, false, Counting::skip);
  if (!loaded.errors.empty()) throw InputError(loaded.errors.front());
  if (loaded.bad_starts && std::ranges::count(rules, Role::start, &Rule::role) != 0)
    throw InputError(*loaded.bad_starts);
  return loaded;
}

LoadedLevel read_maze(const Source& source) {
  return read_maze(read_text(source, standard_rules()), standard_rules());
}

}  // namespace fewest::input
