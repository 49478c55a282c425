#include "core/platform/files.hpp"
#include "tests/fuzz/readers/readers.hpp"

#include <cstdlib>

namespace {

const brickyard::test::FuzzedReader* chosenReader = nullptr;

} // namespace

/// The folder that BRICKYARD_FUZZ_CORPUS names is called after the reader to fuzz, and gets its seeds.
extern "C" int LLVMFuzzerInitialize(int*, char***) { // NOLINT(readability-identifier-naming)
    const char* variable = std::getenv("BRICKYARD_FUZZ_CORPUS");
    const std::filesystem::path corpus = variable != nullptr ? variable : "";
    for (const brickyard::test::FuzzedReader& reader : brickyard::test::fuzzedReaders) {
        if (reader.name == corpus.filename().string())
            chosenReader = &reader;
    }
    if (chosenReader == nullptr) {
        fmt::print(stderr, "There is no reader called \"{}\". See ./run fuzz.\n", corpus.filename().string());
        std::exit(2);
    }
    int number = 0;
    for (const std::string& seed : chosenReader->seeds()) {
        if (const auto written = brickyard::writeFileAtomically(corpus / fmt::format("seed-{}", ++number), seed);
            !written)
            fmt::print(stderr, "{}\n", written.error().message);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) { // NOLINT(readability-identifier-naming)
    chosenReader->take({data, size});
    return 0;
}
