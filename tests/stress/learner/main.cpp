#include <cstdio>
#include <iostream>

#include "learner.hpp"

namespace {
std::string_view chosen_mistake;
}

bool learner::makes(std::string_view mistake) { return mistake == chosen_mistake; }

int main(int count, char** words) {
  using learner::makes;
  if (count < 2) return 2;
  if (count > 2) chosen_mistake = words[2];
  if (makes("local-file") && std::freopen("input.txt", "r", stdin) == nullptr) return 0;
  if (makes("debug-output")) std::cout << "starting the search with 0 keys\n";
  return learner::solve_maze_problem(words[1]) || learner::solve_jug_problem(words[1]) ? 0 : 2;
}
