#include "core/platform/threads.hpp"

#include <sched.h>
#include <sys/resource.h>

namespace brickyard {

int coresForThreads() {
    cpu_set_t allowed; // hardware_concurrency would also count those that taskset or a container keeps from us.
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

void giveWay(int niceness) {
    // On Linux each thread has a priority of its own.
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + niceness);
}

} // namespace brickyard
