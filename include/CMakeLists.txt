find_package(Threads REQUIRED)

add_library(fewest_engine INTERFACE)
add_library(fewest::fewest ALIAS fewest_engine)
target_include_directories(fewest_engine INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_compile_features(fewest_engine INTERFACE cxx_std_20)
target_link_libraries(fewest_engine INTERFACE Threads::Threads)

# fewest::mpi is the engine together with an MPI library. Nothing else links MPI.
set(FEWEST_MPI OFF CACHE STRING "Offer the target fewest::mpi: ON, OFF, or AUTO for where MPI is found")
if(FEWEST_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  if(FEWEST_MPI STREQUAL "AUTO")
    find_package(MPI QUIET COMPONENTS CXX)
  else()
    find_package(MPI REQUIRED COMPONENTS CXX)
  endif()
  if(MPI_CXX_FOUND)
    add_library(fewest_mpi INTERFACE)
    add_library(fewest::mpi ALIAS fewest_mpi)
    target_link_libraries(fewest_mpi INTERFACE fewest_engine MPI::MPI_CXX)
  endif()
endif()

# The engine as one file, to paste into a judge.
set(FEWEST_SINGLE_HEADER ${PROJECT_BINARY_DIR}/single_header/fewest.hpp CACHE INTERNAL "")
set(generator ${PROJECT_SOURCE_DIR}/cmake/single_header.cmake)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS fewest/*.hpp)
add_custom_command(OUTPUT ${FEWEST_SINGLE_HEADER}
                   COMMAND ${CMAKE_COMMAND} -DOUTPUT=${FEWEST_SINGLE_HEADER} -P ${generator}
                   DEPENDS ${headers} ${generator} VERBATIM)
add_custom_target(fewest_single_header ALL DEPENDS ${FEWEST_SINGLE_HEADER})
