#pragma once

#include "core/import/picture.hpp"

namespace brickyard {

inline bool isOpaque(Pixel pixel) {
    return pixel.alpha >= 128;
}

struct Squares {
    int across;
    int down;
};

/// The squares that pixel art was enlarged from, by a whole factor or not. Otherwise, the picture's pixels.
Squares squaresOf(const Picture& picture);

/// For each pixel, whether it is background by those options.
std::vector<bool> backgroundOf(const Picture& picture, const PictureOptions& options);

} // namespace brickyard
