#include "editor/cli/commands.hpp"

namespace brickyard::cli {

Result<ExitStatus> run(const CheckOptions&) {
    return fail("this command is not built yet");
}

} // namespace brickyard::cli
