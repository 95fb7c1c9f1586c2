#include "judge/builtin/shrink/edits.hpp"

#include <algorithm>
#include <utility>

namespace fewest::judge {
namespace {

using Edits = std::vector<GridEdit>;

/// Past this size there are too many single cells to try.
constexpr int max_cells_one_by_one = 400;

void remove_rows(CharGrid& grid, int first, int count) {
  grid.cells.erase(first * grid.columns, count * grid.columns);
  grid.rows -= count;
}

/// A row and the next become one, with the items of both. Elsewhere `winner` is kept.
void merge_rows(CharGrid& grid, int row, char winner) {
  for (int column = 0; column < grid.columns; ++column) {
    char& upper = grid.at(row, column);
    const char lower = grid.at(row + 1, column);
    if (!is_item(upper) && (is_item(lower) || lower == winner)) upper = lower;
  }
  remove_rows(grid, row + 1, 1);
}

/// Calls `add_for(rows, add)` for the rows and again for the columns, which then act as rows.
void add_both_ways(Edits& edits, const CharGrid& grid, const auto& add_for) {
  add_for(grid.rows, [&](GridEdit edit) { edits.push_back(std::move(edit)); });
  add_for(grid.columns, [&](GridEdit edit) {
    edits.emplace_back([edit = std::move(edit)](CharGrid& changed) {
      changed = changed.transposed();
      edit(changed);
      changed = changed.transposed();
    });
  });
}

void add_cuts(Edits& edits, const CharGrid& grid, int count) {
  add_both_ways(edits, grid, [&](int rows, const auto& add) {
    for (int first = 0; first + count <= rows && count < rows; first += (count + 1) / 2) {
      add([=](CharGrid& changed) { remove_rows(changed, first, count); });
      if (2 * (first + count) >= rows) continue;
      // The same from both sides, for a maze whose start must stay in the middle.
      add([=](CharGrid& changed) {
        remove_rows(changed, rows - first - count, count);
        remove_rows(changed, first, count);
      });
    }
  });
}

void add_merges(Edits& edits, const CharGrid& grid) {
  add_both_ways(edits, grid, [&](int rows, const auto& add) {
    for (const char winner : {'.', '#'}) {
      for (int row = 0; row + 1 < rows; ++row) {
        add([=](CharGrid& changed) { merge_rows(changed, row, winner); });
        if (2 * (row + 2) >= rows) continue;
        add([=](CharGrid& changed) {
          merge_rows(changed, rows - row - 2, winner);
          merge_rows(changed, row, winner);
        });
      }
    }
  });
}

void add_letter_edits(Edits& edits, const CharGrid& grid) {
  for (int letter = 0; letter < 26; ++letter) {
    if (!grid.has(key_for(letter)) && !grid.has(door_for(letter))) continue;
    for (const char door : {'.', '#'}) {
      edits.emplace_back([=](CharGrid& changed) {
        changed.replace(key_for(letter), '.');
        changed.replace(door_for(letter), door);
      });
    }
  }
  edits.emplace_back([](CharGrid& changed) { changed.close_letter_gaps(); });
}

/// Clears runs of cells, but for the start and the exits.
void add_clearings(Edits& edits, const CharGrid& grid) {
  for (int count = grid.size(); count > std::max(1, grid.size() / 64); count /= 2) {
    for (int first = 0; first + count <= grid.size(); first += count) {
      edits.emplace_back([=](CharGrid& changed) {
        const auto run = changed.cells.begin() + first;
        std::replace_if(
            run, run + count, [](char cell) { return cell != '0' && cell != '1'; }, '.');
      });
    }
  }
}

/// Items drift up and to the left, which empties rows and columns for the cuts to take.
void add_cell_edits(Edits& edits, const CharGrid& grid) {
  for (int cell = 0; cell < grid.size(); ++cell) {
    if (grid.cells[cell] == '.') continue;
    edits.emplace_back([=](CharGrid& changed) { changed.cells[cell] = '.'; });
    if (!is_item(grid.cells[cell])) continue;
    edits.emplace_back([=](CharGrid& changed) { changed.cells[cell] = '#'; });
    grid.for_each_neighbour(cell, [&](int next) {
      edits.emplace_back(
          [=](CharGrid& changed) { std::swap(changed.cells[cell], changed.cells[next]); });
    });
  }
}

/// Cuts rows off either end, and moves a start or a last exit that stood there into what is left.
void add_crops(Edits& edits, const CharGrid& grid) {
  add_both_ways(edits, grid, [&](int rows, const auto& add) {
    for (int count = rows / 2; count > 0; count /= 2) {
      for (const unsigned flip : {0U, 2U}) {
        add([=](CharGrid& changed) {
          changed = changed.oriented(flip);
          const int end = (rows - count) * changed.columns;
          const std::string cut = changed.cells.substr(end);
          remove_rows(changed, rows - count, count);
          for (const char item : {'0', '1'}) {
            const std::size_t place = changed.cells.rfind('.');
            const bool lost = cut.find(item) != std::string::npos && !changed.has(item);
            if (lost && place != std::string::npos) changed.cells[place] = item;
          }
          changed = changed.oriented(flip);
        });
      }
    }
  });
}

}  // namespace

Edits grid_edits(const CharGrid& grid) {
  Edits edits;
  add_crops(edits, grid);
  for (int count = std::max(grid.rows, grid.columns) / 2; count > 0; count /= 2) {
    add_cuts(edits, grid, count);
  }
  add_letter_edits(edits, grid);
  add_merges(edits, grid);
  add_clearings(edits, grid);
  if (grid.size() <= max_cells_one_by_one) add_cell_edits(edits, grid);
  return edits;
}

}  // namespace fewest::judge
