#include "core/import/orientation.hpp"

namespace brickyard {
namespace {

using namespace std::string_view_literals;

/// 0 beyond the end.
std::size_t numberAt(std::string_view bytes, std::size_t at, std::size_t size, bool bigEndian = true) {
    std::size_t number = 0;
    for (std::size_t byte = 0; byte < size && at + size <= bytes.size(); ++byte)
        number = number << 8 | static_cast<unsigned char>(bytes[at + (bigEndian ? byte : size - 1 - byte)]);
    return number;
}

std::string_view exifOf(std::string_view jpeg) {
    constexpr std::string_view exifMark = "Exif\0\0"sv;
    constexpr std::size_t firstApplicationSegment = 0xFFE0;
    for (std::size_t at = 2; numberAt(jpeg, at, 2) >= firstApplicationSegment; at += 2 + numberAt(jpeg, at + 2, 2))
        if (const std::string_view content = jpeg.substr(std::min(at + 4, jpeg.size())); content.starts_with(exifMark))
            return content.substr(exifMark.size());
    return {};
}

/// Exif's tag 0x0112, from 1 (upright) to 8.
std::size_t orientationOf(std::string_view exif) {
    constexpr std::size_t entrySize = 12;
    const auto number = [&](std::size_t at, std::size_t size) {
        return numberAt(exif, at, size, exif.starts_with("MM"));
    };
    const std::size_t table = number(4, 4);
    for (std::size_t entry = 0; entry < number(table, 2); ++entry)
        if (const std::size_t at = table + 2 + entry * entrySize; number(at, 2) == 0x0112)
            return number(at + 8, 2);
    return 1;
}

} // namespace

Picture turnedUpright(Picture picture, std::string_view jpeg) {
    const std::size_t way = orientationOf(exifOf(jpeg));
    if (way < 2 || way > 8)
        return picture;
    const bool onItsSide = way >= 5;
    const bool fromRight = way == 2 || way == 3 || way == 7 || way == 8;
    const bool fromBottom = way == 3 || way == 4 || way == 6 || way == 7;

    Picture upright = picture;
    if (onItsSide)
        std::swap(upright.width, upright.height);
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            const Pixel pixel =
                picture.at(fromRight ? picture.width - 1 - x : x, fromBottom ? picture.height - 1 - y : y);
            (onItsSide ? upright.at(y, x) : upright.at(x, y)) = pixel;
        }
    }
    return upright;
}

} // namespace brickyard
