#include "core/base/data_path.hpp"

namespace brickyard {

std::filesystem::path dataPath(std::string_view relative) {
    std::error_code unknown; // The path is then relative, and whoever opens it reports that it is missing.
    const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", unknown);
    return program.parent_path().parent_path() / "share" / "brickyard" / relative;
}

} // namespace brickyard
