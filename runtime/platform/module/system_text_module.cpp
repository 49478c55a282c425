#include "runtime/platform/system_text.hpp"

/// What `dlsym` looks up.
extern "C" const auto brickyardDrawSystemText = &brickyard::drawSystemText;
