#include "core/pack/pack_schema.hpp"
#include "editor/cli/commands.hpp"

namespace brickyard::cli {

Result<ExitStatus> run(const SchemaOptions&) {
    print(packSchema());
    return ExitStatus::Done;
}

} // namespace brickyard::cli
