if(FEWEST_LIBRARY_SOURCES)
  include(${PROJECT_SOURCE_DIR}/cmake/cross_dependencies.cmake)
else()
  include(${PROJECT_SOURCE_DIR}/cmake/dependencies.cmake)
endif()

fewest_profile(hot)
fewest_profile(cold FLAGS ${FEWEST_COLD_FLAGS})

# One library a folder. Each includes only those that stand above it here. A module is hot
# if a search or a large level spends time in it; a cold one is optimised less, to build sooner.
fewest_module(base hot fewest::fewest fewest_headers)
fewest_module(messages hot fewest_base)
fewest_module(search hot fewest_base)
fewest_module(maze hot fewest_messages fewest_search)
fewest_module(game hot fewest_messages fewest_search)
fewest_module(jugs hot fewest_base)
fewest_module(platform cold fewest_base)
fewest_module(input cold fewest_platform fewest_maze fewest_game fewest_jugs fewest_level_formats
              HOT text_grid text/lines text/spelling text/frame text/read_text packs/grids_in_lines
                  interpret/characters interpret/layers tiled/tile_data
                  documents/json_loader documents/xml_loader)
fewest_module(report cold fewest_input)
fewest_module(api cold fewest_report)
fewest_module(judge cold fewest_report)
fewest_module(cli cold fewest_api fewest_judge)

# In the largest module each folder is a unit, and they build side by side.
fewest_unite_by_folder(fewest_maze)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # At -O2 it leaves these loops scalar.
  set_source_files_properties(jugs/planes/sweep.cpp PROPERTIES COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)
endif()

# Only the readers guide a fuzzer.
if(FEWEST_READER_FLAGS)
  foreach(reader base game input input_hot judge)
    target_compile_options(fewest_${reader} PRIVATE ${FEWEST_READER_FLAGS})
  endforeach()
endif()

target_compile_definitions(fewest_cli PRIVATE FEWEST_VERSION="${PROJECT_VERSION}")

# The linker keeps the first copy of a template that it meets, so the optimised objects go first.
get_target_property(hot_objects profile_hot OBJECTS)
add_executable(fewest cli/main.cpp ${hot_objects})
fewest_use_profile(fewest hot)
target_link_libraries(fewest PRIVATE fewest_cli)
if(WIN32)
  enable_language(RC)
  target_sources(fewest PRIVATE platform/windows/fewest.rc)
  target_link_libraries(fewest_platform PUBLIC ntdll)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12.3)
    # platform/windows/utf8_paths.cpp gives the reason.
    target_link_options(fewest PRIVATE -Wl,--wrap=mbrtowc)
  endif()
endif()
target_link_options(fewest PRIVATE ${FEWEST_STATIC_FLAGS})
set_target_properties(fewest PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
