#pragma once

#include "core/base/result.hpp"
#include "core/pack/pack.hpp"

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
    bool lossy = false;        ///< Its flat colours have some noise.

    Pixel& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    const Pixel& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
};

inline constexpr std::string_view pictureFormats = "PNG, JPEG, GIF and BMP";

/// Of any of those formats, judged by its content. A photograph comes out upright, and an animation as its first frame.
Result<Picture> decodePicture(std::string_view bytes, std::string_view fileName);
Result<Picture> loadPicture(const std::filesystem::path& path);
/// Refuses the other formats.
Result<Picture> loadPng(const std::filesystem::path& path);
std::string encodePng(const Picture& picture);
/// Whether encodePng wrote it, and no other program has saved it since.
bool isOwnPng(std::string_view bytes);

/// By default pixel art of up to 48 squares across and down gives a brick a square, in its exact colours, however far
/// it is enlarged. Any other picture gets 32 cells along its longer side, and 16 colours.
struct PictureOptions {
    std::optional<int> columns; ///< 1 to 256. The rows follow from the picture's shape.
    std::optional<int> colors;  ///< At most so many, from 1.
    double cellAspect = 1;      ///< A cell's width over its height, to keep a scaled picture's shape on the board.
    /// Otherwise one colour all round the border is empty, as far as it joins the border.
    bool keepBackground = false;
    std::optional<Color> background; ///< In place of that, this colour is empty everywhere.
};

/// Transparent pixels and the background are empty cells.
BrickGrid gridFromPicture(const Picture& picture, const PictureOptions& options = {});

/// Puts the picture's grid into the level, with square cells under the pack's rules and the level's own. A picture
/// that is too tall for the board gets empty columns at its sides.
void placePicture(Level& level, BrickGrid grid, const RuleOverrides& packRules);

/// A pack of that one level, whose board is as tall as the picture needs, within reason.
Pack packOfPicture(BrickGrid grid, const std::string& name);

} // namespace brickyard
