#include "tests/support/paths.hpp"

#include <doctest/doctest.h>

#include <fstream>
#include <set>

namespace brickyard::test {
namespace {

/// The product's files that hold any of the words.
std::set<std::string> filesNaming(std::initializer_list<std::string_view> words) {
    std::set<std::string> names;
    for (const char* layer : {"core", "runtime", "editor"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(sourcePath(layer))) {
            std::string text;
            if (entry.is_regular_file())
                std::getline(std::ifstream(entry.path()), text, '\0');
            for (const std::string_view word : words)
                if (text.find(word) != std::string::npos)
                    names.insert(entry.path().filename().string());
        }
    }
    return names;
}

} // namespace

TEST_CASE("threads start only in the scheduler") {
    CHECK(filesNaming({"std::thread", "std::jthread", "std::async", "std::execution", "pthread_create", "thrd_create",
                       "pragma omp", "tbb::"}) == std::set<std::string>{"scheduler.cpp", "scheduler.hpp"});
}

TEST_CASE("nothing needs <stop_token>, which Emscripten 3.1.6 lacks") {
    CHECK(filesNaming({"stop_token", "stop_source"}).empty());
}

} // namespace brickyard::test
