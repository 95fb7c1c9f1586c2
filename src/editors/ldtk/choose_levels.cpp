#include "editors/ldtk/choose_levels.hpp"

#include <string>

#include "editors/separate_levels.hpp"
#include "editors/words.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace fewest::editors {
namespace {

std::string_view name_of(Node owner) { return owner["identifier"].text(); }

std::string some_names_of(const std::vector<Node>& owners) {
  return some_of(owners, 12, [](Node owner) { return text::excerpt(name_of(owner)); });
}

bool is_linear(Node world) { return world["worldLayout"].text().starts_with("Linear"); }

/// The parts are the levels of each linear world, and each other world as a whole.
[[noreturn]] void refuse_as_separate(const text::InputError& refusal,
                                     const std::vector<Node>& worlds) {
  // Whoever goes through the parts reads the project again for each.
  constexpr std::size_t most_parts = 1000;
  std::vector<std::string> choices;
  for (const Node world : worlds) {
    const std::string name(name_of(world).substr(0, 200));
    if (!is_linear(world)) {
      choices.push_back(name);
      continue;
    }
    for (const Node level : world.list("levels")) {
      choices.push_back((name.empty() ? "" : name + "/").append(name_of(level)));
    }
  }
  if (choices.empty() || choices.size() > most_parts) throw text::InputError(refusal);
  throw SeparateLevels(refusal, std::move(choices));
}

std::vector<Node> levels_to_join(Node world) {
  std::vector<Node> levels = world.list("levels");
  if (levels.empty()) world.fail("there is no level here", "add one in LDtk");
  if (levels.size() == 1) return levels;
  if (is_linear(world)) {
    refuse_as_separate(
        {world["worldLayout"].place(),
         text::format("the levels {} follow one another, and have no positions to be joined by",
                      some_names_of(levels)),
         choose_one},
        {world});
  }
  const double depth = levels.front()["worldDepth"].number_or(0);
  for (const Node level : levels) {
    if (level["worldDepth"].number_or(0) == depth) continue;
    level.fail(text::format("the levels {} lie at different depths, so they cannot be joined",
                            some_names_of({levels.front(), level})),
               choose_one);
  }
  return levels;
}

}  // namespace

std::vector<Node> choose_levels(Node project, std::string_view choice) {
  std::vector<Node> worlds = project.list("worlds");
  if (worlds.empty()) worlds = {project};
  if (choice.empty()) {
    if (worlds.size() == 1) return levels_to_join(worlds.front());
    refuse_as_separate(
        {project["worlds"].place(), "the project has several worlds: " + some_names_of(worlds),
         "choose a world or a level with --level NAME"},
        worlds);
  }
  std::vector<Node> all;
  std::vector<Node> chosen;
  for (const Node world : worlds) {
    const std::string prefix = std::string(name_of(world).substr(0, choice.size())) + "/";
    if (same_word(name_of(world), choice)) return levels_to_join(world);
    const bool names_world = same_word(choice.substr(0, prefix.size()), prefix);
    for (const Node level : world.list("levels")) {
      all.push_back(level);
      if (same_word(name_of(level), choice.substr(names_world ? prefix.size() : 0))) {
        chosen.push_back(level);
      }
    }
  }
  if (chosen.size() == 1) return chosen;
  if (!chosen.empty()) {
    chosen[1].fail("several levels are called " + text::excerpt(choice), "write WORLD/LEVEL");
  }
  throw text::InputError({project.document().name()},
                         "the project has no level " + text::excerpt(choice),
                         all.empty() ? "" : "it has " + some_names_of(all));
}

}  // namespace fewest::editors
