#pragma once

#include <string>
#include <vector>

namespace brickyard::test {

/// tests/data/harbour.json, which is in canonical form.
std::string harbourText();

/// That file with one slip in it.
struct RefusedPack {
    std::string text;
    std::string message; ///< What the error holds.
    bool schemaRefuses;  ///< Whether a JSON Schema can express the fault.
};

std::vector<RefusedPack> refusedPacks();

} // namespace brickyard::test
