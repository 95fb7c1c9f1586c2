// Tiled's objects and their templates.
#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "input/tiled/tilesets.hpp"

namespace fewest::input {

/// How a map's pixels relate to its cells.
struct Projection {
  Point tile_size;
  bool isometric = false;

  /// A distance on the screen, in cells.
  Point from_screen(Point pixels) const;
  /// An object's position or size, in cells.
  Point from_map(Point pixels) const;
  /// Whether a picture of this size is no larger than a cell. The offset of a larger one only
  /// serves to stand it on its cell.
  bool holds(Point size) const { return size.x <= tile_size.x && size.y <= tile_size.y; }
};

class ObjectReader {
 public:
  ObjectReader(DocumentCache& documents, Scene& scene, MetadataReader& metadata,
               TilesetReader& tilesets, Projection projection)
      : documents_(documents),
        scene_(scene),
        metadata_(metadata),
        tilesets_(tilesets),
        projection_(projection) {}

  /// `offset` is the layer's, in cells.
  Object read(Node source, const Tilesets& tiles, Point offset);

 private:
  enum class Form : std::uint8_t { rectangle, ellipse, capsule, polygon, polyline };

  /// An object but for its position: all that a template can give.
  struct Blueprint {
    const Metadata* metadata = nullptr;
    PlacedTile tile;
    Point size;
    double degrees = 0;
    Form form = Form::rectangle;
    bool is_text = false;
    const std::vector<Point>* points = nullptr;
    Point middle_of_points;
  };

  /// What `source` says, over what `blueprint` says.
  Blueprint overlay(Blueprint blueprint, Node source, const Tilesets& tiles);
  const Blueprint& template_of(Node reference);
  /// The unit square with its corners rounded by these radii.
  const std::vector<Point>* rounded(Point radii);
  Shape shape_of(const Blueprint& blueprint, Point position);

  DocumentCache& documents_;
  Scene& scene_;
  MetadataReader& metadata_;
  TilesetReader& tilesets_;
  Projection projection_;
  std::map<const Document*, Blueprint> templates_;
  std::map<std::string_view, const Blueprint*> templates_by_path_;
  std::map<std::pair<double, double>, const std::vector<Point>*> rounded_;
};

}  // namespace fewest::input
