#pragma once

namespace brickyard {

/// From now on a logout, a closed terminal or Ctrl+C only asks the program to end, so that it can store what it must.
/// The same signal again ends it at once.
void catchEndSignals();
bool askedToEnd();

} // namespace brickyard
