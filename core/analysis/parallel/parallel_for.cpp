#include "core/analysis/parallel/parallel_for.hpp"

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>

namespace brickyard {

int threadsFor(int requested) {
    if (requested == 1)
        return 1;
    const int cores = tbb::info::default_concurrency();
    return requested <= 0 ? cores : std::min(requested, cores);
}

void parallelFor(int count, int threads, const std::function<void(int)>& body) {
    if (count <= 1 || threadsFor(threads) == 1) {
        for (int index = 0; index < count; ++index)
            body(index);
        return;
    }
    // One call can take a thousand times as long as the next, so none is bundled with another.
    tbb::task_arena(threadsFor(threads)).execute([&] { tbb::parallel_for(0, count, body, tbb::simple_partitioner()); });
}

} // namespace brickyard
