#pragma once

namespace brickyard {

/// Without a sound device, the system's sound libraries print a dozen lines at each attempt to open one. This stops
/// them, unless the user has set ALSOFT_LOGLEVEL. It changes the environment, so call it before any thread starts.
void quietSoundLibraries();

} // namespace brickyard
