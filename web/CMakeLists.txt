# The playground's WebAssembly, from the command's own sources. scripts/web configures it with emcmake.
cmake_minimum_required(VERSION 3.22)
project(fewest_web LANGUAGES C CXX)

# fewest_module() and ccache take their paths from the top of the checkout.
cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH PROJECT_SOURCE_DIR)
include(${PROJECT_SOURCE_DIR}/cmake/targets.cmake)

set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

set(FEWEST_LIBRARY_SOURCES ${PROJECT_SOURCE_DIR}/build/sources)
include(${PROJECT_SOURCE_DIR}/cmake/cross_dependencies.cmake)
fewest_borrow_headers(range/v3/all.hpp concepts/concepts.hpp meta/meta.hpp std/detail/associated_types.hpp)
target_compile_options(fewest_level_formats PRIVATE -Os -fwasm-exceptions)

add_library(fewest_engine INTERFACE)
add_library(fewest::fewest ALIAS fewest_engine)
target_include_directories(fewest_engine INTERFACE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(fewest_engine INTERFACE fewest_headers)
# WebAssembly's own exceptions cost nothing until one is thrown; emscripten's slow every call.
target_compile_options(fewest_engine INTERFACE -fwasm-exceptions -msimd128)
target_compile_options(fewest_engine INTERFACE -include${CMAKE_CURRENT_SOURCE_DIR}/binding/range_algorithms.hpp)
target_link_options(fewest_engine INTERFACE -fwasm-exceptions)

# What does not search is made small, as the page is one download.
fewest_profile(hot)
fewest_profile(cold FLAGS -Oz)
fewest_module(base hot fewest::fewest)
fewest_module(messages cold fewest_base)
fewest_module(search hot fewest_base)
fewest_module(maze hot fewest_messages fewest_search)
fewest_module(game hot fewest_messages fewest_search)
fewest_module(jugs hot fewest_base)
fewest_module(input cold fewest_maze fewest_game fewest_jugs fewest_level_formats)
fewest_module(report cold fewest_input)
fewest_module(api cold fewest_report)
fewest_unite_by_folder(fewest_maze)
# The page has no disk.
set_source_files_properties(${PROJECT_SOURCE_DIR}/src/input/disk.cpp PROPERTIES HEADER_FILE_ONLY ON)

add_subdirectory(binding)

add_executable(solver)
target_link_libraries(solver PRIVATE fewest_binding)
target_compile_options(fewest_binding PRIVATE -Os)
target_link_options(solver PRIVATE --no-entry
  --js-library=${CMAKE_CURRENT_SOURCE_DIR}/binding/imports.js
  -sEXPORTED_FUNCTIONS=_fewest_argument,_fewest_call -sEXPORTED_RUNTIME_METHODS=ccall
  -sMODULARIZE=1 -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  # Searches keep to the budget in binding/exports.cpp. Past the maximum, `new` throws.
  -sALLOW_MEMORY_GROWTH=1 -sMAXIMUM_MEMORY=1GB -sABORTING_MALLOC=0 -sTOTAL_STACK=8MB
  -sSTACK_OVERFLOW_CHECK=2)
