// The whole engine, but for <fewest/mpi.hpp>. Each search also has a header of its own.
#pragma once

#include "fewest/detail/language.hpp"

#include "fewest/astar.hpp"
#include "fewest/bfs.hpp"
#include "fewest/bidirectional_bfs.hpp"
#include "fewest/cheapest_paths.hpp"
#include "fewest/count_paths.hpp"
#include "fewest/dead_ends.hpp"
#include "fewest/dijkstra.hpp"
#include "fewest/distances.hpp"
#include "fewest/explore.hpp"
#include "fewest/greedy.hpp"
#include "fewest/ida_star.hpp"
#include "fewest/list_paths.hpp"
#include "fewest/ranks.hpp"
#include "fewest/state_numbers.hpp"
