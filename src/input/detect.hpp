// What kind of file is this?
#pragma once

#include <cstdint>
#include <string_view>

#include "input/files.hpp"

namespace fewest::input {

enum class Syntax : std::uint8_t { grid, xml, json, sokoban, game };

/// By content. The name's ending decides for Sokoban, and where a broken map could pass for a text
/// grid.
Syntax syntax_of(const Source& source);

/// Whether JSON has the marks of Tiled or LDtk, and so is no pack of a game's own.
bool is_editors_json(const Source& source);

/// Throws InputError, which says what the file is, if it is of a kind that no reader takes.
void refuse_unreadable(const Source& source);

/// Whether it has Sokoban's player, and a row with a crate between two walls.
bool looks_like_sokoban(std::string_view text);

/// Whether it is a collection of Sokoban levels in XML.
bool is_slc(std::string_view text);

/// Whether a file that cannot be read as a level was meant to be one, and not a legend, a tileset,
/// a picture, a README or the like. `head` is its start.
bool looks_like_a_level(const Source& head);

/// Whether it is a legend or a file of pars, which a folder of levels is expected to hold.
bool is_legend_or_pars(const Source& head);

/// Whether it is the name of a copy, or of a folder of copies, that an editor keeps.
bool is_backup(std::string_view name);

}  // namespace fewest::input
