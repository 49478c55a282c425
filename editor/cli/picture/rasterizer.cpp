#include "editor/cli/picture/rasterizer.hpp"

#include <array>
#include <cmath>

// Each shade function is its namesake in runtime/gl/shaders.hpp, but for dissolving, which only effects use.

namespace brickyard::cli {
namespace {

/// With what the vertex shader works out.
struct Sprite : Canvas::Sprite {
    float endSine = 0;
    float endCosine = -1;
    Box quad; ///< Along its own axes.

    explicit Sprite(const Canvas::Sprite& plain)
        : Canvas::Sprite(plain), quad{-halfWidth, -halfHeight, halfWidth, halfHeight} {
        if (bendRadius > 0) {
            if (const float angle = halfWidth / bendRadius; angle > 3.15F) {
                endGap = -1e6;
            } else {
                endSine = std::sin(angle);
                endCosine = std::cos(angle);
            }
            quad.right = (bendRadius + halfHeight) * (endCosine > 0 ? endSine : 1);
            quad.left = -quad.right;
            quad.bottom = bendRadius * (1 - endCosine) + halfHeight * std::abs(endCosine);
        }
        quad = grown(quad, margin);
    }
};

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

Spot unturned(const Sprite& sprite, Spot spot) {
    return {spot.column, spot.row, spot.x * sprite.downY - spot.y * sprite.downX,
            spot.x * sprite.downX + spot.y * sprite.downY};
}

Spot unbent(const Sprite& sprite, Spot spot) {
    if (sprite.bendRadius <= 0)
        return spot;
    const float spokeX = std::abs(spot.x);
    const float spokeY = sprite.bendRadius - spot.y;
    const float radius = std::sqrt(spokeX * spokeX + spokeY * spokeY);
    float pastEnd = spokeX * sprite.endCosine - spokeY * sprite.endSine;
    if (spokeX * sprite.endSine + spokeY * sprite.endCosine < 0)
        pastEnd = pastEnd > 0 ? radius : -radius;
    const float along = std::max(sprite.halfWidth + pastEnd + sprite.endGap, 0.0F);
    return {spot.column, spot.row, spot.x < 0 ? -along : along, sprite.bendRadius - radius};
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
    const Spot toMiddle = unturned(sprite, {0, 0, sprite.ditherCell / 2 - 0.5F - static_cast<float>(spot.column % side),
                                            sprite.ditherCell / 2 - 0.5F - static_cast<float>(spot.row % side)});
    const Spot middle = unbent(sprite, {0, 0, spot.x + toMiddle.x, spot.y + toMiddle.y});
    const bool smooth = sprite.details[1] > 0;
    const Spot outline = sprite.details[0] != 0 && !smooth ? middle : unbent(sprite, spot);
    const float outside = distanceOutside(sprite, outline.x, outline.y);
    if (outside > (smooth ? 0.5F : 0))
        return {};
    const Spot shadow = unturned(sprite, {0, 0, 0.42F, 0.52F});
    const float lit = 1 - middle.x / sprite.halfWidth * shadow.x - middle.y / sprite.halfHeight * shadow.y;
    const float threshold = bayer(spot.column / side, spot.row / side);
    return lightOf(lit - 1.2F > threshold ? sprite.third : (lit * 1.15F > threshold ? sprite.first : sprite.second)) *
           (smooth ? saturated(0.5F - outside) : 1);
}

Light shadeShape(const Sprite& sprite, Spot spot) {
    spot = unbent(sprite, spot);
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
    const auto texel = [&](float x, float y) {
        if (x < 0 || y < 0 || x + 0.5F > 2 * sprite.halfWidth || y + 0.5F > 2 * sprite.halfHeight)
            return 0.0F;
        const int index =
            static_cast<int>(sprite.details[1] + y) * Font::atlasSide + static_cast<int>(sprite.details[0] + x);
        return static_cast<float>(atlas.coverage[index]) / 255;
    };
    const float x = spot.x + sprite.halfWidth - 0.5F;
    const float y = spot.y + sprite.halfHeight - 0.5F;
    const float left = std::floor(x);
    const float top = std::floor(y);
    const auto alongRow = [&](float row) { return std::lerp(texel(left, row), texel(left + 1, row), x - left); };
    return lightOf(sprite.first) * std::lerp(alongRow(top), alongRow(top + 1), y - top);
}

template <typename Shade>
void paintSprite(Picture& picture, const Box& clip, const Sprite sprite, Shade shade) {
    const Box reach = boxAround({{sprite.x, sprite.y}, {sprite.downY, -sprite.downX}}, sprite.quad);
    const auto firstPixelFrom = [](double place, double least, double most) {
        return static_cast<int>(std::clamp(std::ceil(place - 0.5), least, most));
    };
    const int left = firstPixelFrom(reach.left, clip.left, clip.right);
    const int right = firstPixelFrom(reach.right, clip.left, clip.right);
    const int bottom = firstPixelFrom(reach.bottom, clip.top, clip.bottom);
    for (int row = firstPixelFrom(reach.top, clip.top, clip.bottom); row < bottom; ++row) {
        Pixel* const line = &picture.at(0, row);
        for (int column = left; column < right; ++column) {
            const float x = static_cast<float>(column) + 0.5F - sprite.x;
            const float y = static_cast<float>(row) + 0.5F - sprite.y;
            const Light light = shade(sprite, unturned(sprite, {column, row, x, y}));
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
        const Box clip = batch.clip.value_or(Box{0, 0, 1.0 * picture.width, 1.0 * picture.height});
        for (const Canvas::Sprite& plain : std::span(canvas.sprites()).subspan(batch.first, batch.count)) {
            const Sprite sprite(plain);
            if (sprite.halfWidth <= 0 || sprite.halfHeight <= 0)
                continue;
            if (batch.program == Canvas::Program::Wash)
                paintSprite(picture, clip, sprite, [](const Sprite& one, Spot spot) { return shadeWash(one, spot); });
            else if (batch.program == Canvas::Program::Mosaic)
                paintSprite(picture, clip, sprite,
                            [&](const Sprite& one, Spot spot) { return shadeMosaic(one, spot, canvas.mosaicCells()); });
            else if (sprite.ditherCell < 0)
                paintSprite(picture, clip, sprite,
                            [&](const Sprite& one, Spot spot) { return shadeGlyph(one, spot, atlas); });
            else if (sprite.ditherCell > 0)
                paintSprite(picture, clip, sprite, [](const Sprite& one, Spot spot) { return shadeDither(one, spot); });
            else
                paintSprite(picture, clip, sprite, [](const Sprite& one, Spot spot) { return shadeShape(one, spot); });
        }
    }
    return picture;
}

} // namespace brickyard::cli
