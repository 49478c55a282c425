#include "core/base/files.hpp"
#include "core/base/text.hpp"
#include "core/import/picture.hpp"
#include "core/pack/limits.hpp"

#include <stb_image.h>
#include <stb_image_write.h>

#include <memory>

namespace brickyard {
namespace {

constexpr int channels = 4;
static_assert(sizeof(Pixel) == channels);

constexpr std::int64_t mostPixels = 25'000'000;

} // namespace

bool looksLikePng(std::string_view bytes) {
    return bytes.starts_with("\x89PNG\r\n\x1A\n");
}

Result<Picture> decodePng(std::string_view bytes, std::string_view fileName) {
    if (!looksLikePng(bytes))
        return fail("{}: this is not a PNG picture", printable(fileName));
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    Picture picture;
    if (stbi_info_from_memory(data, size, &picture.width, &picture.height, nullptr) != 0 &&
        std::int64_t{picture.width} * picture.height > mostPixels) {
        return fail("{}: the picture is {} by {}, and the limit is {} pixels", printable(fileName), picture.width,
                    picture.height, withCommas(mostPixels));
    }

    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        stbi_load_from_memory(data, size, &picture.width, &picture.height, nullptr, channels), stbi_image_free);
    if (!decoded)
        return fail("{}: the picture is damaged, cut short or too large", printable(fileName));
    const auto* pixels = reinterpret_cast<const Pixel*>(decoded.get());
    picture.pixels.assign(pixels, pixels + std::int64_t{picture.width} * picture.height);
    return picture;
}

Result<Picture> loadPng(const std::filesystem::path& path) {
    return readFile(path, limits::fileBytes).and_then([&](const std::string& bytes) {
        return decodePng(bytes, path.string());
    });
}

std::string encodePng(const Picture& picture) {
    // Trying every filter on each row doubles the time, and in flat artwork "up" nearly always wins.
    stbi_write_force_png_filter = 2;
    std::string bytes;
    const auto append = [](void* target, void* data, int size) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
    };
    if (stbi_write_png_to_func(append, &bytes, picture.width, picture.height, channels, picture.pixels.data(), 0) == 0)
        throw std::bad_alloc();
    return bytes;
}

} // namespace brickyard
