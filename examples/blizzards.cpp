// A valley of moving blizzards, which are back where they began every six minutes.
#include <fewest/fewest.hpp>
#include <iostream>
#include <utility>

struct Hiker {
  int place, minute;
};

int main() {
  const auto successors = [](Hiker now, auto&& emit) {
    for (const int place : {now.place - 1, now.place, now.place + 1}) {
      const bool in_blizzard = place > 0 && (2 * place + now.minute + 1) % 6 < 2;
      if (place >= 0 && !in_blizzard) emit({place, now.minute + 1});
    }
  };
  const auto valley =
      fewest::make_problem(Hiker{0, 0}, successors, [](Hiker now) {
        return now.place == 20;
      }).with_key([](const Hiker& now) { return std::pair(now.place, now.minute % 6); });

  fewest::BreadthFirstSearch search(valley);
  int frames = 1;
  while (!search.advance(10)) ++frames;  // ten states in each frame of a game
  std::cout << search.result().goal->minute << " minutes, found in " << frames << " frames\n";
}
