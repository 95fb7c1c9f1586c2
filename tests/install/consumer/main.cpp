#include <fewest/fewest.hpp>
#include <iostream>

/// From 1 to 100 by adding one or doubling.
struct Doubling {
  using State = int;
  using Move = char;

  State start() const { return 1; }
  bool is_goal(State number) const { return number == 100; }
  void successors(State number, auto&& emit) const {
    emit('+', number + 1);
    emit('*', number * 2);
  }
};

int main() { std::cout << fewest::bfs(Doubling{}).length << '\n'; }
