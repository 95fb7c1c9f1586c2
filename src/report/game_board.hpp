// A game's boards along a route, in its own characters and in its own sprites.
#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "game/relevance.hpp"
#include "game/replay.hpp"
#include "report/screen.hpp"

namespace fewest::report {

struct Frame {
  /// The inputs that led to it from the frame before.
  Message caption;
  game::Board board;
};

/// The start, and the board after each run of moves in which a rule that bears on the win fired.
/// A long route has its frames spread evenly. The last is the end of the play, which is the
/// route's.
std::vector<Frame> frames_of(const game::Route& route, const game::Play& play,
                             const game::Relevance& relevance);

/// An object's name, as its author wrote it.
std::string spelling_of(const game::Game& game, game::ObjectId object);

/// Side by side, in the characters of the game's legend. Decoration is left out where the legend
/// has no character for it. Any other cell that it has none for gets a spare one, with a key below.
void draw_frames(std::ostream& out, const game::Game& game, const game::Relevance& relevance,
                 const std::vector<Frame>& frames, const Screen& screen);

/// Frames under a line of words.
struct Strip {
  Message heading;
  std::vector<Frame> frames;
};

/// A whole SVG file.
std::string game_svg(const game::Game& game, const Message& title, const std::vector<Strip>& strips,
                     Language language);

}  // namespace fewest::report
