# The programs that `fewest stress` is tried on. They are started thousands of times, so they are
# built without sanitizers.
add_executable(learner main.cpp crossings.cpp jugs.cpp mazes.cpp)
set_target_properties(learner PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_features(learner PRIVATE cxx_std_20)
target_compile_options(learner PRIVATE -O2 -fno-sanitize=all)
target_link_options(learner PRIVATE -fno-sanitize=all)
if(NOT APPLE)
  target_link_options(learner PRIVATE -static-libstdc++ -static-libgcc)
endif()
