#pragma once

#include "core/pack/pack.hpp"

namespace brickyard {

class GeneratorDesk;

/// The desk's open gallery, as the content of a dialog. False once a level is chosen.
bool drawGallery(GeneratorDesk& desk, bool& sortByDifficulty, const Pack& pack);

} // namespace brickyard
