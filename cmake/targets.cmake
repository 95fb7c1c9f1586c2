# What every target of the project's own has in common.
option(FEWEST_UNITY "Compile the sources of a module together, which more than halves a first build" ON)
set(FEWEST_COLD_FLAGS "" CACHE STRING "Flags for the modules that do not search, to build them sooner")
set(FEWEST_TEST_FLAGS "" CACHE STRING "Flags for the tests, which cost more to compile than to run")

set(oldest_GNU 11)
set(oldest_Clang 14)
set(oldest_AppleClang 15)
if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS "${oldest_${CMAKE_CXX_COMPILER_ID}}")
  message(FATAL_ERROR "fewest needs version ${oldest_${CMAKE_CXX_COMPILER_ID}} or later of this "
                      "compiler, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()

# With paths relative to the checkout, a second checkout hits the same cache. The sloppiness is
# what ccache asks for before it takes precompiled headers.
find_program(FEWEST_CCACHE ccache)
if(FEWEST_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${FEWEST_CCACHE})
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  # Looking for warnings takes time, so a user's build does without.
  if(FEWEST_WARNINGS_AS_ERRORS)
    set(warnings -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
    set(as_errors -Werror)
  endif()
  add_compile_options(${warnings} -ffunction-sections -fdata-sections ${as_errors})
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # g++ 12 raises these inside std::string and std::vector on correct code (its bug 105329).
  add_compile_options(-Wno-restrict -Wno-stringop-overflow -Wno-array-bounds -Wno-psabi)
elseif(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  # Its precompiled headers hold absolute paths, so ccache could not share them between builds.
  set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()

set(FEWEST_WINDOWS_DEFINITIONS NOMINMAX WIN32_LEAN_AND_MEAN)
set(FEWEST_OTHER_SIDE windows)
if(WIN32)
  set(FEWEST_OTHER_SIDE posix)
  add_compile_definitions(${FEWEST_WINDOWS_DEFINITIONS})
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # There g++ spills AVX registers to a stack that it has not aligned for them (its bug 54412).
  add_compile_options(-Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
elseif(MSVC)
  add_compile_options(/utf-8 /bigobj)
endif()

# Between one edit and the next, linking would take longer than compiling.
find_program(FEWEST_MOLD mold)
if(FEWEST_MOLD AND NOT FEWEST_UNITY)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -fuse-ld=mold FEWEST_LINKS_WITH_MOLD)
  add_link_options($<$<BOOL:${FEWEST_LINKS_WITH_MOLD}>:-fuse-ld=mold>)
endif()

set(FEWEST_STANDARD_HEADERS
    <algorithm> <array> <atomic> <bit> <charconv> <chrono> <cmath> <cstddef> <cstdint> <cstring>
    <deque> <filesystem> <functional> <limits> <map> <memory> <mutex> <numeric> <optional> <ostream>
    <set> <span> <sstream> <string> <string_view> <thread> <tuple> <unordered_map> <utility> <vector>)

# A profile is a set of FLAGS, with the standard headers and further HEADERS precompiled under them.
# The two go together because g++ optimises as the precompiled header did, whatever it is told later.
function(fewest_profile profile)
  cmake_parse_arguments(PARSE_ARGV 1 its "" "" "FLAGS;HEADERS;LIBRARIES")
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
  add_library(profile_${profile} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/empty.cpp)
  target_compile_options(profile_${profile} PUBLIC ${its_FLAGS})
  target_link_libraries(profile_${profile} PRIVATE fewest::fewest ${its_LIBRARIES})
  target_precompile_headers(profile_${profile} PRIVATE ${FEWEST_STANDARD_HEADERS} ${its_HEADERS})
endfunction()

function(fewest_use_profile target profile)
  target_compile_options(${target} PRIVATE $<TARGET_PROPERTY:profile_${profile},INTERFACE_COMPILE_OPTIONS>)
  target_precompile_headers(${target} REUSE_FROM profile_${profile})
endfunction()

# Compiles a target's sources as one. A source that defines a macro stays apart, as the macro may
# configure a library.
function(fewest_unite target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${FEWEST_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    file(STRINGS ${source} macros REGEX "^#define ")
    if(macros)
      set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
  endforeach()
endfunction()

# The same, with a unit for each folder.
function(fewest_unite_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME layer)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${layer})
  endforeach()
endfunction()

function(fewest_library target type profile sources)
  add_library(${target} ${type} ${sources})
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${target} PUBLIC ${ARGN})
  fewest_use_profile(${target} ${profile})
  fewest_unite(${target})
  set_property(TARGET profile_${profile} APPEND PROPERTY OBJECTS $<TARGET_OBJECTS:${target}>)
endfunction()

# The library fewest_NAME: every source under src/NAME, on top of the libraries that follow. The
# sources that are named after HOT, without their .cpp, are built hot whatever the module's profile.
function(fewest_module name profile)
  cmake_parse_arguments(PARSE_ARGV 2 its "" "" HOT)
  set(folder ${PROJECT_SOURCE_DIR}/src/${name})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/platform/${FEWEST_OTHER_SIDE}/[^/]+$")
  list(TRANSFORM its_HOT REPLACE ".+" "${folder}/\\0.cpp")
  list(REMOVE_ITEM sources "" ${its_HOT})
  fewest_library(fewest_${name} STATIC ${profile} "${sources}" ${its_UNPARSED_ARGUMENTS})
  if(its_HOT)
    fewest_library(fewest_${name}_hot OBJECT hot "${its_HOT}" ${its_UNPARSED_ARGUMENTS})
    target_sources(fewest_${name} PRIVATE $<TARGET_OBJECTS:fewest_${name}_hot>)
  endif()
endfunction()
