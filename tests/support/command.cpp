#include "tests/support/command.hpp"

#include "core/platform/files.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <stdexcept>

namespace brickyard::test {

CommandResult runShell(const std::string& line, const std::filesystem::path& folder) {
    const TempDir streams;
    const std::string script =
        fmt::format("PATH={}:$PATH; (cd {} || exit 126\n{}\n) </dev/null >{} 2>{}", shellWord(programPath("").string()),
                    shellWord(folder.string()), line, shellWord((streams / "output").string()),
                    shellWord((streams / "errors").string()));
    const int status = std::system(script.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, contentOf(streams / "output"), contentOf(streams / "errors")};
}

std::string shellWord(std::string_view text) {
    std::string word = "'";
    for (const char character : text)
        word += character == '\'' ? std::string("'\\''") : std::string(1, character);
    return word + "'";
}

std::string contentOf(const std::filesystem::path& path) {
    Result<std::string> content = readFile(path, std::size_t{1} << 30);
    if (!content)
        throw std::runtime_error(content.error().message);
    return std::move(*content);
}

void writeContent(const std::filesystem::path& path, std::string_view content) {
    if (const Result<> written = writeFileAtomically(path, content); !written)
        throw std::runtime_error(written.error().message);
}

} // namespace brickyard::test
