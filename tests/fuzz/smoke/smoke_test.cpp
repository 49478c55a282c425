#include "core/base/random.hpp"
#include "tests/fuzz/readers/readers.hpp"

#include <doctest/doctest.h>

namespace brickyard::test {

TEST_CASE("each fuzzed reader accepts its seeds, and survives changes to them") {
    Random random;
    for (const FuzzedReader& reader : fuzzedReaders) {
        CAPTURE(std::string(reader.name));
        for (const std::string& seed : reader.seeds()) {
            REQUIRE(reader.take(seed));
            for (int round = 0; round < 10; ++round) {
                std::string changed = seed;
                const int place = random.below(static_cast<int>(seed.size()));
                changed[place] = seed[random.below(static_cast<int>(seed.size()))];
                reader.take(changed);
                reader.take(changed.substr(0, place));
            }
        }
    }
}

} // namespace brickyard::test
