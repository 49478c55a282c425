#pragma once

#include <filesystem>

namespace brickyard::test {

/// A random user reaches any folder through the file browser. From this call on, Brickyard's code can write only in
/// `folder`, and can read only there, in its own data and under /usr. False if the fence does not hold.
bool fenceIn(const std::filesystem::path& folder);

} // namespace brickyard::test
