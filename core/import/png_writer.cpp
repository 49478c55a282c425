#include "core/import/picture.hpp"

#include <zlib.h>

#include <cstdlib>

namespace brickyard {
namespace {

/// In place of stb's own compression, which takes several times as long. stb frees the result.
unsigned char* packWithZlib(unsigned char* bytes, int size, int* packedSize, int /*quality*/) {
    uLongf length = compressBound(size);
    auto* packed = static_cast<unsigned char*>(std::malloc(length));
    if (packed == nullptr || compress2(packed, &length, bytes, size, Z_BEST_SPEED) != Z_OK) {
        std::free(packed);
        return nullptr;
    }
    *packedSize = static_cast<int>(length);
    return packed;
}

constexpr std::size_t afterPngHeader = 33;
/// A private chunk, with its length and checksum. The capital at its name's end tells editors not to copy it.
constexpr std::string_view ownMark = {"\0\0\0\x09owNEBrickyard\xE2\xC1\xA0\x59", 21};

} // namespace
} // namespace brickyard

#define STBIW_ZLIB_COMPRESS brickyard::packWithZlib
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

namespace brickyard {

std::string encodePng(const Picture& picture) {
    // Trying every filter on each row doubles the time, and in flat artwork "up" nearly always wins.
    stbi_write_force_png_filter = 2;
    std::string bytes;
    const auto append = [](void* target, void* data, int size) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
    };
    if (stbi_write_png_to_func(append, &bytes, picture.width, picture.height, sizeof(Pixel), picture.pixels.data(),
                               0) == 0)
        throw std::bad_alloc();
    return bytes.insert(afterPngHeader, ownMark);
}

bool isOwnPng(std::string_view bytes) {
    return bytes.size() > afterPngHeader && bytes.substr(afterPngHeader).starts_with(ownMark);
}

} // namespace brickyard
