#pragma once

#include <cstdint>

namespace brickyard {

struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    /// From 0xrrggbb.
    static constexpr Color hex(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
                static_cast<std::uint8_t>(rgb)};
    }
    constexpr std::uint32_t rgb() const { return red << 16 | green << 8 | blue; }
    bool operator==(const Color&) const = default;
};

} // namespace brickyard
