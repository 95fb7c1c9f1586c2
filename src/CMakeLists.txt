# One library a folder. Each includes only those that stand above it here.
include(${PROJECT_SOURCE_DIR}/cmake/dependencies.cmake)

fewest_module(maze fewest::fewest)
fewest_module(jugs fewest::fewest)
fewest_module(text fewest_maze fewest_jugs fewest_headers)
fewest_module(editors fewest_text fewest_level_formats)
fewest_module(report fewest_text)
fewest_module(judges fewest_report)
fewest_module(stress fewest_judges)
fewest_module(cli fewest_stress fewest_editors)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # At -O2 it leaves these loops scalar.
  set_source_files_properties(jugs/planes/sweep.cpp PROPERTIES COMPILE_OPTIONS -O3)
endif()

# Only the readers guide a fuzzer, so the rest is shared with the asan preset through ccache.
if(FEWEST_READER_FLAGS)
  foreach(reader text editors judges)
    target_compile_options(fewest_${reader} PRIVATE ${FEWEST_READER_FLAGS})
  endforeach()
endif()

add_executable(fewest cli/main.cpp)
target_link_libraries(fewest PRIVATE fewest_cli)
target_link_options(fewest PRIVATE ${FEWEST_STATIC_FLAGS})
set_target_properties(fewest PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set_source_files_properties(cli/parse_arguments.cpp PROPERTIES
                            COMPILE_DEFINITIONS FEWEST_VERSION="${PROJECT_VERSION}")
