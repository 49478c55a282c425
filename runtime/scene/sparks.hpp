#pragma once

#include "runtime/scene/effects.hpp"
#include "runtime/scene/painter.hpp"

namespace brickyard {

void drawSparks(const Painter& painter, const Stage& stage, const Effects& effects);

} // namespace brickyard
