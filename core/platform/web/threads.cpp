#include "core/platform/threads.hpp"

namespace brickyard {

int coresForThreads() {
    return 0;
}

void giveWay(int /*niceness*/) {}

} // namespace brickyard
