# cmake -DOUTPUT=fewest.hpp [-DHEADERS="bfs;ranks"] -P cmake/single_header.cmake
# Joins the engine, or the named headers of it, into one file that fits a judge's limit of 64 KB.
cmake_minimum_required(VERSION 3.22)
if(NOT OUTPUT)
  message(FATAL_ERROR "Name the file to write: -DOUTPUT=fewest.hpp, before -P")
endif()
if(NOT HEADERS)
  set(HEADERS fewest)
endif()

# Appends a header without its comments to the property `code`, after the headers that it needs.
function(append_header name)
  get_property(done GLOBAL PROPERTY done)
  if(name IN_LIST done)
    return()
  endif()
  set_property(GLOBAL APPEND PROPERTY done ${name})
  file(READ ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../include/${name} text)
  string(REGEX REPLACE "//[^\n]*|/\\*[a-z_]+\\*/|#pragma once" "" text "${text}")
  string(REGEX MATCHALL "#include \"[^\"]+\"" includes "${text}")
  foreach(line IN LISTS includes)
    string(REGEX REPLACE "#include |\"" "" needed ${line})
    append_header(${needed})
  endforeach()
  string(REGEX REPLACE "#include \"[^\"]+\"" "" text "${text}")
  set_property(GLOBAL APPEND_STRING PROPERTY code "${text}")
endfunction()

# Private members, whose names end in an underscore, become a_, b_ and so on.
function(shorten_private_names)
  set(letters abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ)
  string(REGEX MATCHALL "[A-Za-z0-9_]+" names "${code}")
  list(FILTER names INCLUDE REGEX "^[a-z][a-z_]+_$")
  list(REMOVE_DUPLICATES names)
  set(number 0)
  foreach(name IN LISTS names)
    math(EXPR letter "${number} % 52")
    math(EXPR round "${number} / 52")
    math(EXPR number "${number} + 1")
    string(SUBSTRING ${letters} ${letter} 1 letter)
    string(REGEX REPLACE "^0" "" round ${round})
    string(REGEX REPLACE "([^A-Za-z0-9_])${name}([^A-Za-z0-9_])" "\\1${letter}${round}_\\2" code "${code}")
  endforeach()
  set(code "${code}" PARENT_SCOPE)
endfunction()

# Drops the spaces that C++ does not need. Directives and lines with a string stay as they are.
function(squeeze)
  # CMake's lists give a meaning to these three, so control characters stand in for them.
  string(ASCII 1 semicolon)
  string(ASCII 2 open)
  string(ASCII 3 close)
  string(REPLACE ";" ${semicolon} code "${code}")
  string(REPLACE "[" ${open} code "${code}")
  string(REPLACE "]" ${close} code "${code}")
  string(REGEX MATCHALL "[^ \n][^\n]*" lines "${code}")
  set(code "")
  set(row "")
  foreach(line IN LISTS lines)
    string(STRIP "${line}" line)
    if(line MATCHES "^#|\"")
      string(APPEND code "${row}\n${line}\n")
      set(row "")
      continue()
    endif()
    string(REGEX REPLACE " *([(){},${semicolon}]) *" "\\1" row "${row} ${line}")
    string(REGEX REPLACE "([A-Za-z0-9_]) +([^A-Za-z0-9_ ])" "\\1\\2" row "${row}")
    string(REGEX REPLACE "([^A-Za-z0-9_ ]) +([A-Za-z0-9_])" "\\1\\2" row "${row}")
    string(LENGTH "${row}" length)
    if(length GREATER 100)
      string(APPEND code "${row}\n")
      set(row "")
    endif()
  endforeach()
  string(REGEX REPLACE "\n[ \n]+" "\n" code "\n${code}${row}\n")
  string(REPLACE ${semicolon} ";" code "${code}")
  string(REPLACE ${open} "[" code "${code}")
  string(REPLACE ${close} "]" code "${code}")
  set(code "${code}" PARENT_SCOPE)
endfunction()

foreach(header IN LISTS HEADERS)
  append_header(fewest/${header}.hpp)
endforeach()
get_property(code GLOBAL PROPERTY code)

# The standard headers go to the top, once each. A system's own stay under their conditions.
string(REGEX MATCHALL "#include <[a-z_]+>" standard "${code}")
string(REGEX REPLACE "#include <[a-z_]+>" "" code "${code}")
list(REMOVE_DUPLICATES standard)
list(SORT standard)
list(JOIN standard "\n" standard)

shorten_private_names()
string(REPLACE "std::uint64_t" "U64_" code "${code}")
string(REPLACE "std::size_t" "Sz_" code "${code}")
string(PREPEND code "namespace fewest { using U64_ = std::uint64_t; using Sz_ = std::size_t; }\n")
squeeze()
file(WRITE ${OUTPUT} "#ifndef FEWEST_HPP
#define FEWEST_HPP
${standard}
#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored \"-Wmisleading-indentation\"
#endif${code}#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif
#endif
")
