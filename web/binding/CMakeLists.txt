# The binding is plain C++, so the native tree can compile it too, which is how it is linted.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(fewest_binding OBJECT EXCLUDE_FROM_ALL ${sources})
target_link_libraries(fewest_binding PUBLIC fewest_api)
fewest_unite(fewest_binding)
