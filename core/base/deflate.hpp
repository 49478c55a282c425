#pragma once

#include <tl/expected.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace brickyard {

/// A raw DEFLATE stream, with no header or checksum. A `dictionary` of likely text shortens short inputs.
std::string deflateBytes(std::string_view bytes, std::string_view dictionary = {});

enum class InflateFault : std::uint8_t { Damaged, TooLarge };

/// Stops as soon as the result passes `maxBytes`.
tl::expected<std::string, InflateFault> inflateBytes(std::string_view packed, std::size_t maxBytes,
                                                     std::string_view dictionary = {});

std::uint32_t crc32Of(std::string_view bytes);

} // namespace brickyard
