#include "editor/cli/picture/rasterizer.hpp"

#include <array>
#include <cmath>

// Each shade function is its namesake in runtime/gl/shaders.hpp, but for dissolving, which only effects use.

namespace brickyard::cli {
namespace {

using Sprite = Canvas::Sprite;

/// A Paint, from 0 to 255.
struct Light {
    float red = 0;
    float green = 0;
    float blue = 0;
    float alpha = 0;

    friend Light operator+(Light a, Light b) {
        return {a.red + b.red, a.green + b.green, a.blue + b.blue, a.alpha + b.alpha};
    }
    friend Light operator*(Light a, float by) { return {a.red * by, a.green * by, a.blue * by, a.alpha * by}; }
};

Light lightOf(Paint paint) {
    return {1.0F * paint.red, 1.0F * paint.green, 1.0F * paint.blue, 1.0F * paint.alpha};
}

Light between(Light from, Light to, float share) {
    return from * (1 - share) + to * share;
}

float saturated(float value) {
    return std::min(std::max(value, 0.0F), 1.0F);
}

/// A pixel, and where its middle lies from the sprite's, along the sprite's own axes.
struct Spot {
    int column;
    int row;
    float x;
    float y;
};

float bayer(int column, int row) {
    static constexpr std::array<float, 16> order = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    return (order[row % 4 * 4 + column % 4] + 0.5F) / 16;
}

/// Negative inside.
float distanceOutside(const Sprite& sprite, float x, float y) {
    const float corner = sprite.details[0];
    const float radius = std::max(corner, 0.0F);
    const float gapX = std::abs(x) - sprite.halfWidth + radius;
    const float gapY = std::abs(y) - sprite.halfHeight + radius;
    const float outside = (gapX > 0 && gapY > 0 ? std::sqrt(gapX * gapX + gapY * gapY) : std::max(gapX, gapY)) - radius;
    return corner < 0 ? std::max(outside, (gapX + gapY - corner) * 0.7071F) : outside;
}

Light shadeDither(const Sprite& sprite, Spot spot) {
    const auto side = static_cast<int>(sprite.ditherCell);
    const float middleX = spot.x + sprite.ditherCell / 2 - 0.5F - static_cast<float>(spot.column % side);
    const float middleY = spot.y + sprite.ditherCell / 2 - 0.5F - static_cast<float>(spot.row % side);
    if ((sprite.details[0] != 0 ? distanceOutside(sprite, middleX, middleY) : distanceOutside(sprite, spot.x, spot.y)) >
        0)
        return {};
    const float lit = 1 - middleX / sprite.halfWidth * 0.42F - middleY / sprite.halfHeight * 0.52F;
    const float threshold = bayer(spot.column / side, spot.row / side);
    return lightOf(lit - 1.2F > threshold ? sprite.third : (lit * 1.15F > threshold ? sprite.first : sprite.second));
}

Light shadeShape(const Sprite& sprite, Spot spot) {
    const auto [corner, edgeWidth, glow, glowStrength] = sprite.details;
    const float outside = distanceOutside(sprite, spot.x, spot.y);
    const float covered = saturated(0.5F - outside);
    const float outline = saturated(outside + edgeWidth + 0.5F) * std::min(edgeWidth * 4, 1.0F);
    const float shine = std::max(1 - std::abs(outside) / std::max(glow, 0.01F), 0.0F);
    const Light fill =
        between(lightOf(sprite.first), lightOf(sprite.second), saturated(spot.y / sprite.halfHeight / 2 + 0.5F));
    Light halo = lightOf(sprite.third) * (shine * shine * shine * glowStrength * (1 - outline * covered));
    halo.alpha = 0;
    return between(fill, lightOf(sprite.third), outline) * covered + halo;
}

Light shadeWash(const Sprite& sprite, Spot spot) {
    const int side = std::max(1, static_cast<int>(sprite.ditherCell));
    const int column = spot.column / side;
    const int row = spot.row / side;
    const float awayX = (static_cast<float>(column * side) - sprite.details[0]) * sprite.details[2];
    const float awayY = (static_cast<float>(row * side) - sprite.details[1]) * sprite.details[3];
    const float lit = std::max(1 - awayX * awayX - awayY * awayY, 0.0F);
    const float steps = sprite.ditherCell > 0 ? 2 : 48;
    const auto step = static_cast<int>(lit * lit * steps + bayer(column, row));
    return between(lightOf(sprite.first), lightOf(sprite.second), spot.y / sprite.halfHeight / 2 + 0.5F) +
           lightOf(sprite.third) * (static_cast<float>(step) / steps);
}

Light shadeMosaic(const Sprite& sprite, Spot spot, const std::vector<Paint>& cells) {
    bool onSeam = false;
    const auto cellAlong = [&](float place, float half, float count) {
        const float at = std::clamp(place / half / 2 + 0.5F, 0.0F, 0.99999F) * count;
        const auto cell = static_cast<int>(at);
        const float cellSize = 2 * half / count;
        onSeam |= cellSize >= 3.5F && (at - static_cast<float>(cell)) * cellSize <= 1;
        return cell;
    };
    const int column = cellAlong(spot.x, sprite.halfWidth, sprite.details[1]);
    const int row = cellAlong(spot.y, sprite.halfHeight, sprite.details[2]);
    const int index = static_cast<int>(sprite.details[0]) + row * static_cast<int>(sprite.details[1]) + column;
    return lightOf(cells[index]) * (onSeam ? 0.7F : 1);
}

Light shadeGlyph(const Sprite& sprite, Spot spot, const Font::Rows& atlas) {
    const auto column = static_cast<int>(sprite.details[0] + spot.x + sprite.halfWidth);
    const auto row = static_cast<int>(sprite.details[1] + spot.y + sprite.halfHeight);
    return lightOf(sprite.first) * (static_cast<float>(atlas.coverage[row * Font::atlasSide + column]) / 255);
}

template <typename Shade>
void paintSprite(Picture& picture, const Sprite sprite, Shade shade) {
    const float reachX = sprite.halfWidth + sprite.margin;
    const float reachY = sprite.halfHeight + sprite.margin;
    const float across = std::abs(sprite.downY) * reachX + std::abs(sprite.downX) * reachY;
    const float down = std::abs(sprite.downX) * reachX + std::abs(sprite.downY) * reachY;
    const auto firstPixelFrom = [](float place, int pixels) {
        return static_cast<int>(std::clamp(std::ceil(place - 0.5F), 0.0F, static_cast<float>(pixels)));
    };
    const int left = firstPixelFrom(sprite.x - across, picture.width);
    const int right = firstPixelFrom(sprite.x + across, picture.width);
    const int bottom = firstPixelFrom(sprite.y + down, picture.height);
    for (int row = firstPixelFrom(sprite.y - down, picture.height); row < bottom; ++row) {
        Pixel* const line = &picture.at(0, row);
        for (int column = left; column < right; ++column) {
            const float x = static_cast<float>(column) + 0.5F - sprite.x;
            const float y = static_cast<float>(row) + 0.5F - sprite.y;
            const Light light = shade(
                sprite, Spot{column, row, x * sprite.downY - y * sprite.downX, x * sprite.downX + y * sprite.downY});
            const float kept = 1 - light.alpha / 255;
            const auto over = [kept](float added, std::uint8_t behind) {
                return static_cast<std::uint8_t>(std::min(added + kept * static_cast<float>(behind) + 0.5F, 255.0F));
            };
            Color& color = line[column].color;
            color = {over(light.red, color.red), over(light.green, color.green), over(light.blue, color.blue)};
        }
    }
}

} // namespace

Picture rasterize(Canvas& canvas) {
    Picture picture = {static_cast<int>(canvas.bounds().width()), static_cast<int>(canvas.bounds().height())};
    picture.pixels.resize(static_cast<std::size_t>(picture.width) * picture.height);
    const Font::Rows atlas = canvas.font().takeChanges();
    for (const Canvas::Batch& batch : canvas.batches()) {
        for (const Sprite& sprite : std::span(canvas.sprites()).subspan(batch.first, batch.count)) {
            if (sprite.halfWidth <= 0 || sprite.halfHeight <= 0)
                continue;
            if (batch.program == Canvas::Program::Wash)
                paintSprite(picture, sprite, [](const Sprite& one, Spot spot) { return shadeWash(one, spot); });
            else if (batch.program == Canvas::Program::Mosaic)
                paintSprite(picture, sprite,
                            [&](const Sprite& one, Spot spot) { return shadeMosaic(one, spot, canvas.mosaicCells()); });
            else if (sprite.ditherCell < 0)
                paintSprite(picture, sprite,
                            [&](const Sprite& one, Spot spot) { return shadeGlyph(one, spot, atlas); });
            else if (sprite.ditherCell > 0)
                paintSprite(picture, sprite, [](const Sprite& one, Spot spot) { return shadeDither(one, spot); });
            else
                paintSprite(picture, sprite, [](const Sprite& one, Spot spot) { return shadeShape(one, spot); });
        }
    }
    return picture;
}

} // namespace brickyard::cli
