#include "maze/solve.hpp"

#include "maze/plain_search.hpp"

namespace fewest::maze {

Solution solve(const Level& level, const Options& options) { return plain_search(level, options); }

}  // namespace fewest::maze
