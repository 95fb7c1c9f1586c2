// BOJ 14867 as it is usually solved.
#include "support/textbook_jugs.hpp"

#include <iostream>

int main() {
  int a = 0;
  int b = 0;
  int c = 0;
  int d = 0;
  std::cin >> a >> b >> c >> d;
  std::cout << fewest::bench::textbook_jugs(a, b, c, d) << '\n';
}
