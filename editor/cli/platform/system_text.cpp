#include "runtime/platform/system_text.hpp"

#include "core/platform/folders.hpp"

#include <dlfcn.h>

namespace brickyard {

/// Loads the system's text engine when it is first needed. Where that is not installed, the text is left out.
TextBitmap drawSystemText(std::string_view text, int pixelSize, int maxWidth) {
    static void* const module = dlopen(dataPath("../../lib/brickyard/system-text.so").c_str(), RTLD_LAZY);
    if (module == nullptr)
        return {};
    const auto draw = *static_cast<decltype(&drawSystemText)*>(dlsym(module, "brickyardDrawSystemText"));
    return draw(text, pixelSize, maxWidth);
}

} // namespace brickyard
