#include "runtime/platform/desktop/quiet_sound.hpp"

#include <alsa/asoundlib.h>

#include <cstdlib>

namespace brickyard {
namespace {

void ignoreAlsaError(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                     const char* /*format*/, ...) {}

} // namespace

void quietSoundLibraries() {
    if (std::getenv("ALSOFT_LOGLEVEL") != nullptr)
        return;
    setenv("ALSOFT_LOGLEVEL", "0", 0);
    setenv("PIPEWIRE_DEBUG", "0", 0);
    snd_lib_error_set_handler(ignoreAlsaError);
}

} // namespace brickyard
