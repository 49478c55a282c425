#pragma once

#include <functional>

namespace brickyard {

/// How many threads a request comes to: 0 asks for one on each core.
int threadsFor(int requested);

/// Calls `body` with 0 to `count` - 1, in any order, and returns when all are done. With one thread, all calls are
/// made on the caller's. More go through TBB, which ThreadSanitizer cannot follow, so the editor asks for one.
void parallelFor(int count, int threads, const std::function<void(int)>& body);

} // namespace brickyard
