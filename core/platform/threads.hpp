#pragma once

namespace brickyard {

/// How many cores this program may start threads on: none in a browser.
int coresForThreads();

/// Makes the calling thread give way to others for the rest of its life. The greater `niceness`, the more so.
void giveWay(int niceness);

} // namespace brickyard
