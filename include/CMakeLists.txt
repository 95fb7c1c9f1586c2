find_package(Threads REQUIRED)

add_library(fewest_engine INTERFACE)
add_library(fewest::fewest ALIAS fewest_engine)
target_include_directories(fewest_engine INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_compile_features(fewest_engine INTERFACE cxx_std_20)
target_link_libraries(fewest_engine INTERFACE Threads::Threads)
