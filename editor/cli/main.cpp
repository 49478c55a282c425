#include "core/platform/desktop/process.hpp"
#include "editor/cli/commands.hpp"

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace brickyard::cli {
namespace {

Result<ExitStatus> runCommandLine(int argc, const char* const* argv) {
    try {
        const std::variant<Command, ExitStatus> parsed = parseCommandLine(argc, argv);
        if (const auto* status = std::get_if<ExitStatus>(&parsed))
            return *status;
        return std::visit([](const auto& options) { return run(options); }, std::get<Command>(parsed));
    } catch (const std::bad_alloc&) {
        return fail("there is not enough memory");
    } catch (const std::exception& fault) {
        return fail("{}", fault.what());
    }
}

} // namespace
} // namespace brickyard::cli

int main(int argc, char** argv) {
    using namespace brickyard;
    surviveFileSizeLimit();

    Result<cli::ExitStatus> status = cli::runCommandLine(argc, argv);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        status = fail("cannot write to standard output: {}", std::generic_category().message(errno));
    if (!status)
        cli::tellError(status.error());
    return static_cast<int>(status.value_or(cli::ExitStatus::Refused));
}
