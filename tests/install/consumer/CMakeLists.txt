# Someone else's project. It takes the engine from the git URL in SOURCE, or else as installed.
cmake_minimum_required(VERSION 3.22)
project(consumer CXX)

if(SOURCE)
  include(FetchContent)
  FetchContent_Declare(fewest GIT_REPOSITORY ${SOURCE} GIT_TAG ${REVISION})
  FetchContent_MakeAvailable(fewest)
else()
  find_package(fewest 1.0 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE fewest::fewest)
