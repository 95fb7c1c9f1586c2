#pragma once

#include <functional>
#include <vector>

#include "judges/sketch.hpp"

namespace fewest::judges {

using SketchEdit = std::function<void(Sketch&)>;

/// Ways to cut this sketch down or to simplify it, the boldest first, whether legal or not.
std::vector<SketchEdit> sketch_edits(const Sketch& sketch);

}  // namespace fewest::judges
