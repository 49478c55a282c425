#include "core/base/text.hpp"
#include "core/import/file_kinds.hpp"
#include "core/import/orientation.hpp"
#include "core/import/picture.hpp"
#include "core/pack/limits.hpp"
#include "core/platform/files.hpp"

#include <stb_image.h>

#include <memory>

namespace brickyard {
namespace {

constexpr int channels = 4;
static_assert(sizeof(Pixel) == channels);

constexpr std::string_view pngSignature = "\x89PNG\r\n\x1A\n";
constexpr std::string_view jpegSignature = "\xFF\xD8";
constexpr std::int64_t mostPixels = 25'000'000;

/// The content of the IDAT chunks. Nothing for a file that is cut, or in Apple's own variant of the format.
std::optional<std::string> packedPixels(std::string_view png) {
    constexpr std::size_t lengthAndType = 8;
    constexpr std::size_t checksum = 4;
    std::string packed;
    for (std::uint64_t start = pngSignature.size(); start + lengthAndType <= png.size();) {
        std::uint64_t length = 0;
        for (const char byte : png.substr(start, 4))
            length = length << 8 | static_cast<unsigned char>(byte);
        const std::string_view type = png.substr(start + 4, 4);
        if (type == "IEND")
            return packed;
        if (type == "CgBI")
            break;
        if (type == "IDAT")
            packed += png.substr(start + lengthAndType, length);
        start += lengthAndType + length + checksum;
    }
    return std::nullopt;
}

/// stb unpacks all that a file holds, whatever size its header gives, and a megabyte can hold a gigabyte.
bool unpacksWithinItsSize(std::string_view png, int width, int height) {
    // Sixteen bits a channel, and filter bytes for interlaced rows. Some writers leave a little padding.
    const int room = (2 * channels * width + 2) * height + (1 << 16);
    const std::unique_ptr<char[]> unpacked(new char[room]); // Not zeroed, so only what is used takes memory.
    const std::optional<std::string> packed = packedPixels(png);
    return packed &&
           stbi_zlib_decode_buffer(unpacked.get(), room, packed->data(), static_cast<int>(packed->size())) >= 0;
}

bool isRunLengthBmp(std::string_view bytes) {
    constexpr std::size_t compressionAt = 30;
    return bytes.starts_with("BM") && bytes.size() > compressionAt &&
           (bytes[compressionAt] == 1 || bytes[compressionAt] == 2);
}

/// stb makes up the rest of a JPEG, GIF or BMP that is cut short. Feeding it shows when it asks for more than there is.
struct PictureFeed {
    std::string_view left;
    bool ranOut = false;

    static PictureFeed& of(void* feed) { return *static_cast<PictureFeed*>(feed); }
    static int read(void* feed, char* into, int size) {
        const std::size_t count = of(feed).left.copy(into, size);
        of(feed).left.remove_prefix(count);
        of(feed).ranOut |= size > 0 && count == 0;
        return static_cast<int>(count);
    }
    static void skip(void* feed, int count) {
        of(feed).left.remove_prefix(std::min<std::size_t>(count, of(feed).left.size()));
    }
    static int atEnd(void* feed) { return of(feed).left.empty(); }
};

} // namespace

Result<Picture> decodePicture(std::string_view bytes, std::string_view fileName) {
    const FileKind* kind = kindOfContent(bytes);
    if (kind == nullptr || !kind->readAsPicture) {
        return fail("{}: this is {} that Brickyard does not read. It imports {} pictures.", printable(fileName),
                    kind != nullptr ? kind->name : "a kind of file", pictureFormats);
    }
    if (isRunLengthBmp(bytes))
        return fail("{}: this is a compressed BMP. Save it without compression, or as a PNG.", printable(fileName));
    const auto damaged = [&] {
        return fail("{}: the picture is damaged, cut short, too large, or in a rare form of its format",
                    printable(fileName));
    };
    Picture picture = {.lossy = bytes.starts_with(jpegSignature)};
    if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                              &picture.width, &picture.height, nullptr) == 0)
        return damaged();
    // A BMP that starts with its top row has a negative height.
    if (const std::int64_t height = std::abs(std::int64_t{picture.height}); picture.width * height > mostPixels) {
        return fail("{}: the picture is {} by {}, and the limit is {} pixels", printable(fileName), picture.width,
                    height, withCommas(mostPixels));
    }
    if (bytes.starts_with(pngSignature) && !unpacksWithinItsSize(bytes, picture.width, picture.height))
        return damaged();

    PictureFeed feed = {bytes};
    const stbi_io_callbacks feeding = {PictureFeed::read, PictureFeed::skip, PictureFeed::atEnd};
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        stbi_load_from_callbacks(&feeding, &feed, &picture.width, &picture.height, nullptr, channels), stbi_image_free);
    if (!decoded || feed.ranOut || picture.width < 1 || picture.height < 1)
        return damaged();
    const auto* pixels = reinterpret_cast<const Pixel*>(decoded.get());
    picture.pixels.assign(pixels, pixels + std::int64_t{picture.width} * picture.height);
    return picture.lossy ? turnedUpright(std::move(picture), bytes) : std::move(picture);
}

Result<Picture> loadPicture(const std::filesystem::path& path) {
    return readFile(path, limits::fileBytes).and_then([&](const std::string& bytes) {
        return decodePicture(bytes, path.string());
    });
}

Result<Picture> loadPng(const std::filesystem::path& path) {
    return readFile(path, limits::fileBytes).and_then([&](const std::string& bytes) -> Result<Picture> {
        if (!bytes.starts_with(pngSignature))
            return fail("{}: this is not a PNG picture", printable(path.string()));
        return decodePicture(bytes, path.string());
    });
}

} // namespace brickyard
