cmake_minimum_required(VERSION 3.22)
project(fewest VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Finds the fewest moves that solve a puzzle")

option(FEWEST_COMMAND "Build the command, which needs the packages in scripts/packages.sh"
       ${PROJECT_IS_TOP_LEVEL})
option(FEWEST_TESTS "Build the tests and the examples" OFF)
option(FEWEST_BENCHMARKS "Build the benchmarks" OFF)
option(FEWEST_FUZZERS "Build the libFuzzer targets, which need clang" OFF)
option(FEWEST_WARNINGS_AS_ERRORS "Fail on a compiler warning" OFF)
option(FEWEST_STATIC "Link the command statically where that works: it halves start-up" ON)

add_subdirectory(include)

if(FEWEST_COMMAND)
  include(cmake/targets.cmake)
  add_subdirectory(src)
  if(FEWEST_TESTS)
    enable_testing()
    add_subdirectory(tests)
  endif()
  if(FEWEST_BENCHMARKS)
    add_subdirectory(bench)
  endif()
  if(FEWEST_FUZZERS)
    add_subdirectory(tests/fuzz)
  endif()
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/install.cmake)
endif()
