#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace brickyard::test {

struct FuzzedReader {
    std::string_view name;
    /// Reads any bytes, plays and saves what it accepts, and says whether it did. It aborts on a broken promise.
    bool (*take)(std::string_view bytes);
    /// Valid inputs to start from.
    std::vector<std::string> (*seeds)();
};

extern const std::array<FuzzedReader, 4> fuzzedReaders;

} // namespace brickyard::test
