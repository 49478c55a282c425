#include "core/base/deflate.hpp"

#include <zlib.h>

#include <algorithm>
#include <memory>
#include <new>

namespace brickyard {
namespace {

constexpr int rawStream = -MAX_WBITS;

using StreamEnd = std::unique_ptr<z_stream, int (*)(z_stream*)>;

/// zlib takes even its input through a pointer to non-const.
Bytef* zlibBytes(std::string_view bytes) {
    return reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
}

} // namespace

std::string deflateBytes(std::string_view bytes, std::string_view dictionary) {
    // The hardest search saves a few characters of a short code, and takes seconds on a large pack.
    const int effort = bytes.size() < 20'000 ? Z_BEST_COMPRESSION : 4;
    z_stream stream = {.next_in = zlibBytes(bytes), .avail_in = static_cast<uInt>(bytes.size())};
    if (deflateInit2(&stream, effort, Z_DEFLATED, rawStream, 8, Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    const StreamEnd end(&stream, deflateEnd);
    if (!dictionary.empty())
        deflateSetDictionary(&stream, zlibBytes(dictionary), dictionary.size());

    std::string packed(deflateBound(&stream, bytes.size()), '\0');
    stream.next_out = zlibBytes(packed);
    stream.avail_out = packed.size();
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    return packed;
}

tl::expected<std::string, InflateFault> inflateBytes(std::string_view packed, std::size_t maxBytes,
                                                     std::string_view dictionary) {
    z_stream stream = {.next_in = zlibBytes(packed), .avail_in = static_cast<uInt>(packed.size())};
    if (inflateInit2(&stream, rawStream) != Z_OK)
        throw std::bad_alloc();
    const StreamEnd end(&stream, inflateEnd);
    if (!dictionary.empty())
        inflateSetDictionary(&stream, zlibBytes(dictionary), dictionary.size());

    std::string bytes;
    int status = Z_OK;
    while (status == Z_OK && stream.total_out == bytes.size()) {
        bytes.resize(std::min(bytes.size() * 4 + packed.size() * 8, maxBytes) + 1);
        stream.next_out = zlibBytes(bytes) + stream.total_out;
        stream.avail_out = bytes.size() - stream.total_out;
        status = inflate(&stream, Z_NO_FLUSH);
        if (stream.total_out > maxBytes)
            return tl::unexpected(InflateFault::TooLarge);
    }
    if (status != Z_STREAM_END || stream.avail_in != 0)
        return tl::unexpected(InflateFault::Damaged);
    bytes.resize(stream.total_out);
    return bytes;
}

std::uint32_t crc32Of(std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, zlibBytes(bytes), bytes.size()));
}

} // namespace brickyard
