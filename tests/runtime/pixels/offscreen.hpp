#pragma once

#include "runtime/draw/canvas.hpp"
#include "tests/e2e/support/screen.hpp"

namespace brickyard::test {

/// Draws with the real renderer, on an X server that all tests share, and reads the pixels back.
/// With BRICKYARD_PICTURES set to a folder, it also saves them there as NAME.png, to be looked at.
Screenshot render(std::string_view name, int width, int height, const std::function<void(Canvas&)>& draw);

Area areaOf(const Box& pixels);

} // namespace brickyard::test
