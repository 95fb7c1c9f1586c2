include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/fewest-targets.cmake)

# find_package(fewest COMPONENTS mpi) adds fewest::mpi.
if("mpi" IN_LIST fewest_FIND_COMPONENTS AND NOT TARGET fewest::mpi)
  find_dependency(MPI COMPONENTS CXX)
  add_library(fewest::mpi INTERFACE IMPORTED)
  target_link_libraries(fewest::mpi INTERFACE fewest::fewest MPI::MPI_CXX)
endif()
