#include "editor/cli/commands.hpp"

#include "core/base/text.hpp"
#include "editor/cli/output_file.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cstdio>

namespace brickyard::cli {

Result<int> levelIndex(const Pack& pack, int level) {
    const auto count = static_cast<int>(pack.levels.size());
    if (level > count && !pack.endless)
        return fail("there is no level {}: the pack has {}", level, counted(count, "level"));
    return level - 1;
}

Result<OpenedPack> openSourceOf(const std::string& source, const std::string& output,
                                const std::vector<std::string_view>& extensions) {
    if (const Result<> distinct = checkNotSource(source, output); !distinct)
        return tl::unexpected(distinct.error());
    const std::string extension = std::filesystem::path(output).extension().string();
    const auto fits = [&](std::string_view known) { return equalsIgnoringCase(extension, known); };
    if (!extension.empty() && std::none_of(extensions.begin(), extensions.end(), fits))
        return fail("{}: not written, since this command makes only {} files.", printable(output),
                    fmt::join(extensions, ", "));
    return openPack(source);
}

Result<ExitStatus> finished(const Result<>& step) {
    if (!step)
        return tl::unexpected(step.error());
    return ExitStatus::Done;
}

void print(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
}

void tell(std::string_view message) {
    std::fflush(stdout);
    const std::string line = std::string(message) + '\n';
    std::fwrite(line.data(), 1, line.size(), stderr);
}

void tellError(const Error& error) {
    tell("brickyard: " + error.message);
}

} // namespace brickyard::cli
