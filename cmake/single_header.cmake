# cmake -DOUTPUT=fewest.hpp [-DHEADERS="bfs;ranks"] -P cmake/single_header.cmake
# Joins the engine, or the named headers of it, into one file that fits a judge's limit of 64 KB.
cmake_minimum_required(VERSION 3.22)
if(NOT OUTPUT)
  message(FATAL_ERROR "Name the file to write: -DOUTPUT=fewest.hpp, before -P")
endif()
# All of the engine would not fit. The other searches are had by naming them, or `fewest` for all.
if(NOT HEADERS)
  set(HEADERS astar bfs bidirectional_bfs count_paths dijkstra explore list_paths ranks)
endif()

set(letters abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ)
set(word "(std::)?[A-Za-z0-9_]+")
# These keep their names: words of the language and the system, members that the engine's classes
# share with the standard library's, and public names that `find_public_words` cannot tell.
set(kept_words
    alignas alignof auto bool break case catch char class concept const const_cast constexpr continue
    decltype default delete do double else enum explicit false for friend if inline int long
    maybe_unused mutable namespace new no_unique_address nodiscard noexcept noreturn nullptr operator
    private protected public reinterpret_cast requires return sizeof static static_assert static_cast
    struct switch template this throw true try typename union unlikely unsigned using void volatile
    while flatten gnu madvise mmap munmap noinline std
    append assign at back c capacity clear count data empty find first flip front hash insert load
    lock pop resize second store swap type value wait
    detail fewest max_size mpi none starts unlimited with_key RemoteFailure)
# These look like public functions, but are only parameters and variables.
set(local_words budget emit problem visit)
# CMake's lists give a meaning to three characters, so control characters stand in for them.
string(ASCII 1 semicolon)
string(ASCII 2 open)
string(ASCII 3 close)
string(ASCII 4 kept_space)
string(ASCII 5 line_end)
# Runs of words that are frequent enough to be abbreviated as one, each before those within it.
set(phrases
    "template <class P> concept" "template <class T> concept" "template <class P>"
    "template <class T>" "template <class P, class" "template <class" "} else if constexpr"
    "} else {" "if constexpr" "static constexpr" "inline constexpr" "const typename P::State&"
    "const State& state" "const State&" "const P& problem" "const auto&"
    "const Options& options" "Budget& budget" "budget_.stopped()"
    "using State = typename P::State" "typename P::State" "} namespace fewest::detail {" "detail::"
    "(std::min)" ".size()" "static_cast<std::uint64_t>" "static_cast<std::size_t>"
    "static_assert(always_false<P>," "${open}${open}maybe_unused${close}${close}"
    "${open}${close}<class... Part>(TypeList<Part...>) {"
    "${open}&${close}(" ") const { return" ") const {" ") { if (" ")${semicolon} if ("
    ")${semicolon} })${semicolon}" "return false${semicolon}" "return true${semicolon}"
    "{}, {}, {}, {}," "public:" "private:" ".begin()," "= delete${semicolon}"
    "for (std::size_t" "}(PartTypes<T>{})${semicolon}" "const T& one, const T& other"
    ".end()" "} else if (")

# Appends a header without its comments to the property `code`, after the headers that it needs.
function(append_header name)
  get_property(done GLOBAL PROPERTY done)
  if(name IN_LIST done)
    return()
  endif()
  set_property(GLOBAL APPEND PROPERTY done ${name})
  file(READ ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../include/${name} text)
  string(REGEX REPLACE "//[^\n]*|/\\*[a-z_]+\\*/|#pragma once" "" text "${text}")
  string(REGEX REPLACE " *\\\\\n *" " " text "${text}")
  string(REGEX MATCHALL "#include \"[^\"]+\"" includes "${text}")
  foreach(line IN LISTS includes)
    string(REGEX REPLACE "#include |\"" "" needed ${line})
    append_header(${needed})
  endforeach()
  string(REGEX REPLACE "#include \"[^\"]+\"" "" text "${text}")
  set_property(GLOBAL APPEND_STRING PROPERTY code "${text}")
endfunction()

# The words that users may write: the types, functions and members that the public headers mention
# outside their `namespace detail`.
function(find_public_words)
  file(GLOB_RECURSE headers ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../include/fewest/*.hpp)
  foreach(header IN LISTS headers)
    file(READ ${header} text)
    string(REGEX REPLACE "//[^\n]*namespace detail" "@" text "${text}")
    string(REGEX REPLACE "//[^\n]*" "" text "${text}")
    string(APPEND all "${text}")
    if(NOT header MATCHES "/detail/[^/]*$")
      string(REGEX REPLACE "\nnamespace detail {[^@]*@|detail::[A-Za-z_]+" "" text "${text}")
      string(APPEND public "${text}")
    endif()
  endforeach()
  string(REGEX MATCHALL "[A-Za-z0-9_]+" variables "${public}")
  list(REMOVE_DUPLICATES variables)
  set(words ${variables} ${kept_words})
  string(REGEX MATCHALL "(\\.|->|::)[a-z0-9_]+" members "${all}")
  string(REGEX MATCHALL "[A-Z][A-Za-z0-9_]*|[a-z0-9_]+\\(" declared "${public}")
  string(REGEX MATCHALL "[A-Za-z0-9_]+" named "${members};${declared}")
  list(REMOVE_ITEM variables ${named} ${kept_words})
  list(REMOVE_ITEM words ${variables} ${local_words})
  set(public_words ${words} PARENT_SCOPE)
endfunction()

# Makes one word of each string and directive, which must stay as they are. The word is TEXT0 and so
# on, and spelling_WORD is what it stands for. The body of a macro is code like any other.
macro(set_texts_aside)
  string(REGEX REPLACE "\"[ \n]+\"" "" code "${code}")
  string(REGEX REPLACE "\n#[^\n]*" "\\0${line_end}" code "${code}")
  string(REGEX MATCHALL "\n#define [A-Z_]+ ?|\n#[^${line_end}]*${line_end}|\"[^\"]*\"" texts "${code}")
  list(REMOVE_DUPLICATES texts)
  foreach(text IN LISTS texts)
    math(EXPR number "${number} + 1")
    string(REPLACE "${text}" " TEXT${number} " code "${code}")
    string(REPLACE " " ${kept_space} spelling_TEXT${number} "${text}")
  endforeach()
endmacro()

# Gives each word a space on both sides, and leaves no others, but as in `- -1`.
function(separate_words text result)
  string(REGEX REPLACE "([-+&|<>*/:])[ \n]+([-+&|<>=*/:])" "\\1${kept_space}\\2" text "${text}")
  string(REGEX REPLACE "[ \n]*(${word})[ \n]*" "@\\1@" text "${text}")
  string(REGEX REPLACE "[ \n]" "" text "${text}")
  string(REPLACE "@" " " text "${text}")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Makes one word of each phrase too, PHRASE0 and so on.
macro(join_phrases)
  separate_words("${code}" code)
  foreach(phrase IN LISTS phrases)
    math(EXPR number "${number} + 1")
    separate_words("${phrase}" spelling_PHRASE${number})
    string(REPLACE "${spelling_PHRASE${number}}" " PHRASE${number} " code "${code}")
  endforeach()
endmacro()

# Sets `result` to every name that has one of the initials and then one of the letters.
function(two_letter_names initials result)
  string(REGEX MATCHALL "." initials ${initials})
  foreach(initial IN LISTS initials)
    string(REGEX REPLACE "." "${initial}\\0;" names ${letters})
    list(APPEND all ${names})
  endforeach()
  set(${result} ${all} PARENT_SCOPE)
endfunction()

# Sets short_WORD for the words of `code`, the most frequent first. The engine's own internal names
# are replaced. Any other word gets a macro if that pays, in `defines` and `undefines`.
function(choose_short_words)
  string(REGEX MATCHALL "${word}" words "${code}")
  foreach(each IN LISTS words)
    math(EXPR "count_${each}" "${count_${each}} + 1")
  endforeach()
  list(REMOVE_DUPLICATES words)
  foreach(each IN LISTS words)
    list(APPEND counted "${count_${each}} ${each}")
  endforeach()
  list(SORT counted COMPARE NATURAL ORDER DESCENDING)

  # A word that is only ever a member of something is not one that the engine declares.
  string(REGEX REPLACE "([^.]\\.|->|::) ?[A-Za-z0-9_]+" "" text "${code}")
  string(REGEX MATCHALL "[A-Za-z0-9_]+" internal "${text}")
  list(REMOVE_DUPLICATES internal)
  find_public_words()
  list(REMOVE_ITEM internal ${public_words})
  list(FILTER internal INCLUDE REGEX "^[A-Z]?[a-z]")

  # Programs for judges have macros of their own, so the most usual of those are left out.
  string(REGEX MATCHALL "." names abdeghijklmnopqrtuvwzABCDEGHOUVW)
  two_letter_names(ABCDEFGHIKLMNOPRSTUVW pairs)
  list(FILTER pairs INCLUDE REGEX "[a-z]")
  list(APPEND names ${pairs})
  string(REGEX REPLACE "." "\\0_;" pairs ${letters})
  string(REGEX REPLACE "." "\\0_0;\\0_1;\\0_2;\\0_3;\\0_4;\\0_5;" triples ${letters})
  list(APPEND names ${pairs} ${triples})
  list(REMOVE_ITEM names ${public_words})
  two_letter_names(ZQJXY macros)
  list(PREPEND macros Z Q J)

  foreach(entry IN LISTS counted)
    string(REGEX REPLACE ".* " "" each "${entry}")
    set(spelling "${each}")
    if(DEFINED "spelling_${each}")
      set(spelling "${spelling_${each}}")
    endif()
    string(LENGTH "${spelling}" length)
    math(EXPR saved "${count_${each}} * (${length} - 2) - ${length}")
    if(each IN_LIST internal OR each MATCHES "^[a-z][a-z_]+_$")
      list(POP_FRONT names short)
    elseif(each MATCHES "^PHRASE" OR (saved GREATER 22 AND NOT spelling MATCHES "^(__|\n)"))
      list(POP_FRONT macros short)
      string(APPEND defines "\n#define${kept_space}${short}${kept_space}${spelling}")
      string(APPEND undefines "#undef${kept_space}${short}\n")
    else()
      set(short "${spelling}")
    endif()
    set("short_${each}" "${short}" PARENT_SCOPE)
  endforeach()
  set(defines "${defines}" PARENT_SCOPE)
  set(undefines "${undefines}" PARENT_SCOPE)
endfunction()

# Sets `result` to the text with its words shortened, in long rows without needless spaces.
function(squeeze text result)
  string(REGEX MATCHALL "[^ ]+" pieces "${text}")
  set(text "")
  set(row "")
  foreach(piece IN LISTS pieces)
    if(DEFINED "short_${piece}")
      set(piece "${short_${piece}}")
    endif()
    string(APPEND row " ${piece}")
    string(LENGTH "${row}" length)
    if(piece MATCHES "\n")
      string(APPEND text "${row}")
      set(row "")
    elseif(length GREATER 2000)
      string(APPEND text "${row}\n")
      set(row "")
    endif()
  endforeach()
  set(${result} "${text}${row}" PARENT_SCOPE)
endfunction()

# The check of the language must come before any standard header.
append_header(fewest/detail/language.hpp)
get_property(language GLOBAL PROPERTY code)
string(STRIP "${language}" language)
set_property(GLOBAL PROPERTY code "")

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

# What only guards against mistakes in the engine itself.
string(REPLACE "[[nodiscard]]" "" code "${code}")
string(REGEX REPLACE "\n +const (auto|bool|Id|std::size_t|std::uint64_t) " "\n\\1 " code "${code}")

string(REPLACE ";" ${semicolon} code "${code}")
string(REPLACE "[" ${open} code "${code}")
string(REPLACE "]" ${close} code "${code}")
set(number 0)
set_texts_aside()
join_phrases()
choose_short_words()
squeeze("${defines}\n" defines)
squeeze("${code}" code)
set(code "${defines}#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored \"-Wmisleading-indentation\"
#endif
${code}
${undefines}")
string(REGEX REPLACE " +" " " code "${code}")
string(REGEX REPLACE " ([^A-Za-z0-9_\"])" "\\1" code "${code}")
string(REGEX REPLACE "([^A-Za-z0-9_]) " "\\1" code "${code}")
string(REGEX REPLACE "[\n${line_end}]+" "\n" code "${code}")
string(REPLACE ${semicolon} ";" code "${code}")
string(REPLACE ${open} "[" code "${code}")
string(REPLACE ${close} "]" code "${code}")
string(REPLACE ${kept_space} " " code "${code}")
file(WRITE ${OUTPUT} "#ifndef FEWEST_HPP
#define FEWEST_HPP
${language}
${standard}${code}#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif
#endif
")
