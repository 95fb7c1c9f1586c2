# What every target of the project's own has in common.
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()

# With paths relative to the checkout, a second checkout hits the same cache.
find_program(FEWEST_CCACHE ccache)
if(FEWEST_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${FEWEST_CCACHE})
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                      -ffunction-sections -fdata-sections)
  if(FEWEST_WARNINGS_AS_ERRORS)
    add_compile_options(-Werror)
  endif()
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # g++ 12 raises these inside std::string and std::vector on correct code (its bug 105329).
  add_compile_options(-Wno-restrict -Wno-stringop-overflow -Wno-array-bounds -Wno-psabi)
endif()

# The library fewest_NAME: every source under src/NAME, on top of the libraries that follow.
function(fewest_module name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(fewest_${name} STATIC ${sources})
  target_include_directories(fewest_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(fewest_${name} PUBLIC ${ARGN})
endfunction()
