#include <cstdio>
#include <iostream>

#include "learner.hpp"

namespace {
std::string_view chosen_mistake;
std::string_view second_mistake;
}  // namespace

bool learner::makes(std::string_view mistake) {
  return mistake == chosen_mistake || mistake == second_mistake;
}

int main(int count, char** words) {
  using learner::makes;
  if (count < 2) return 2;
  if (count > 2) chosen_mistake = words[2];
  if (count > 3) second_mistake = words[3];
  if (makes("local-file") && std::freopen("/no/such/input.txt", "r", stdin) == nullptr) return 0;
  if (makes("debug-output")) std::cout << "starting the search with 0 keys\n";
  const bool solved = learner::solve_maze_problem(words[1]) ||
                      learner::solve_jug_problem(words[1]) ||
                      learner::solve_crossing_problem(words[1]);
  return solved ? 0 : 2;
}
