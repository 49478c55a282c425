#pragma once

#include "core/import/picture.hpp"

namespace brickyard {

/// A camera stores its pixels as the sensor saw them, and notes in the file how it was held.
Picture turnedUpright(Picture picture, std::string_view jpeg);

} // namespace brickyard
