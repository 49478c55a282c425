#include "editor/cli/commands.hpp"

namespace brickyard::cli {

Result<ExitStatus> run(const AnalyzeOptions&) {
    return fail("this command is not built yet");
}

} // namespace brickyard::cli
