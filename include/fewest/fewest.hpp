// The whole engine, but for <fewest/mpi.hpp>. Each search also has a header of its own.
#pragma once

#include "fewest/astar.hpp"
#include "fewest/bfs.hpp"
#include "fewest/bidirectional_bfs.hpp"
#include "fewest/count_paths.hpp"
#include "fewest/dijkstra.hpp"
#include "fewest/explore.hpp"
#include "fewest/list_paths.hpp"
#include "fewest/ranks.hpp"
