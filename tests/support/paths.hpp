#pragma once

#include <filesystem>
#include <string_view>

namespace brickyard::test {

/// A file of the checkout, such as "levels/classic.json".
std::filesystem::path sourcePath(std::string_view relative);

/// A built program, such as "brickyard-editor". BRICKYARD_PROGRAMS may name another folder of them, to test a package.
std::filesystem::path programPath(std::string_view name);

/// An empty folder that is removed with all it holds when this object goes.
class TempDir {
public:
    TempDir();
    ~TempDir();
    TempDir(const TempDir&) = delete;
    TempDir& operator=(const TempDir&) = delete;

    const std::filesystem::path& path() const { return m_path; }
    std::filesystem::path operator/(std::string_view name) const { return m_path / name; }

private:
    std::filesystem::path m_path;
};

} // namespace brickyard::test
