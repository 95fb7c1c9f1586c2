# Each folder's *_test.cpp files make one program, test_FOLDER, whose cases are the tests
# FOLDER.Suite.Case. Each *_test.py file is one test, shown as skipped if any case of it was.
include(GoogleTest)
find_package(GTest REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

set(seconds_per_test 600)

fewest_profile(test FLAGS ${FEWEST_TEST_FLAGS} HEADERS <random> <gmock/gmock.h> <gtest/gtest.h>
               LIBRARIES GTest::gmock)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC fewest_input GTest::gmock)
fewest_use_profile(test_support test)
fewest_unite(test_support)
target_compile_definitions(test_support PRIVATE FEWEST_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# What ThreadSanitizer runs: every test with "threads" in its name, and the command for those in Python.
add_custom_target(thread_tests)
add_dependencies(thread_tests fewest)

file(GLOB_RECURSE folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
list(TRANSFORM folders REPLACE "/[^/]+$" "")
list(REMOVE_DUPLICATES folders)
foreach(folder IN LISTS folders)
  string(REPLACE "/" "_" name ${folder})
  string(REGEX REPLACE "/.*" "" module ${folder})
  file(GLOB sources ${folder}/*_test.cpp)
  add_executable(test_${name} ${sources})
  target_include_directories(test_${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(test_${name} PRIVATE fewest_${module} GTest::gmock_main)
  if(NOT module STREQUAL "engine")
    target_link_libraries(test_${name} PRIVATE test_support)
  endif()
  fewest_use_profile(test_${name} test)
  fewest_unite(test_${name})
  gtest_discover_tests(test_${name} TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       NO_PRETTY_VALUES PROPERTIES TIMEOUT ${seconds_per_test})
  if(name MATCHES "threads")
    add_dependencies(thread_tests test_${name})
  endif()
endforeach()

file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.py)
# scripts/test-windows runs these.
list(FILTER scripts EXCLUDE REGEX ^windows/)
foreach(script IN LISTS scripts)
  string(REGEX REPLACE "_test\\.py$" "" name ${script})
  string(REPLACE "/" "_" name ${name})
  add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest ${script}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES TIMEOUT ${seconds_per_test}
                       SKIP_REGULAR_EXPRESSION "\n(OK|NO TESTS RAN) \\(skipped="
                       ENVIRONMENT "FEWEST=$<TARGET_FILE:fewest>;CXX=${CMAKE_CXX_COMPILER}")
endforeach()

# scripts/test-install builds this outside the checkout. It is named here for the linter.
add_executable(consumer EXCLUDE_FROM_ALL install/consumer/main.cpp)
target_link_libraries(consumer PRIVATE fewest::fewest)

# The pins build these themselves. They too are named here for the linter.
add_executable(every_name EXCLUDE_FROM_ALL pins/programs/every_name.cpp)
target_link_libraries(every_name PRIVATE fewest::fewest)
if(TARGET fewest::mpi)
  add_executable(every_mpi_name EXCLUDE_FROM_ALL pins/programs/every_mpi_name.cpp)
  target_link_libraries(every_mpi_name PRIVATE fewest::mpi)
endif()

add_subdirectory(engine/mpi)

add_subdirectory(judge/learner)
