#pragma once

#include "core/base/result.hpp"
#include "core/pack/brick_grid.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace brickyard {

struct Pixel {
    Color color;
    std::uint8_t alpha = 255;
};

struct Picture {
    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels; ///< Row by row, top first.

    Pixel& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    const Pixel& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
};

bool looksLikePng(std::string_view bytes);
Result<Picture> decodePng(std::string_view bytes, std::string_view fileName);
Result<Picture> loadPng(const std::filesystem::path& path);
std::string encodePng(const Picture& picture);

/// By default a picture that fits a level gives a brick a pixel in its exact colours, and so does enlarged pixel art.
/// Any other gets 32 columns and 16 colours.
struct PictureOptions {
    std::optional<int> columns; ///< 1 to 256. The rows follow from the picture's shape.
    std::optional<int> colors;  ///< At most so many, from 1.
    double cellAspect = 1;      ///< A cell's width over its height, to keep a scaled picture's shape on the board.
};

/// Transparent pixels are empty cells.
BrickGrid gridFromPicture(const Picture& picture, const PictureOptions& options = {});

} // namespace brickyard
