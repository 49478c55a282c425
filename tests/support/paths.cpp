#include "tests/support/paths.hpp"

#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace brickyard::test {

std::filesystem::path sourcePath(std::string_view relative) {
    return std::filesystem::path(BRICKYARD_SOURCE_DIR) / relative;
}

std::filesystem::path programPath(std::string_view name) {
    const char* installed = std::getenv("BRICKYARD_PROGRAMS");
    return std::filesystem::path(installed != nullptr ? installed : BRICKYARD_BIN_DIR) / name;
}

TempDir::TempDir() {
    std::string pattern = std::filesystem::temp_directory_path() / "brickyard-test-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr)
        throw std::system_error(errno, std::generic_category(), pattern);
    m_path = pattern;
}

TempDir::~TempDir() {
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

} // namespace brickyard::test
