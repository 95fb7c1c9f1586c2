# The engine's examples. tests/engine/examples_test.py runs them.
foreach(name blizzards bridge_and_torch buckets pattern_database river_crossing sliding_puzzle
             turning_maze)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE fewest::fewest)
endforeach()

if(TARGET fewest::mpi)
  add_executable(mpi_jugs mpi_jugs.cpp)
  target_link_libraries(mpi_jugs PRIVATE fewest::mpi)
endif()

# `fewest stress` compiles these two itself. They are named here for the linter.
add_executable(moonrise_right EXCLUDE_FROM_ALL solutions/moonrise_right.cpp)
add_executable(best_run_validator EXCLUDE_FROM_ALL problems/best_run/validator.cpp)
