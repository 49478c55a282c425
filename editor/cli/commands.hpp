#pragma once

#include "core/base/result.hpp"
#include "core/pack/pack.hpp"
#include "editor/cli/options.hpp"

#include <string_view>

namespace brickyard::cli {

// One file each, in commands/. An error is printed by `main`, and ends the program with ExitStatus::Refused.

Result<ExitStatus> run(const InfoOptions& options);
Result<ExitStatus> run(const CheckOptions& options);
Result<ExitStatus> run(const FmtOptions& options);
Result<ExitStatus> run(const GenerateOptions& options);
Result<ExitStatus> run(const SimulateOptions& options);
Result<ExitStatus> run(const AnalyzeOptions& options);
Result<ExitStatus> run(const ExportOptions& options);
Result<ExitStatus> run(const ImportOptions& options);
Result<ExitStatus> run(const ShareOptions& options);
Result<ExitStatus> run(const RenderOptions& options);
Result<ExitStatus> run(const SchemaOptions& options);

// What commands share.

/// The place, from 0, of the level that `--level` counts from 1.
Result<int> levelIndex(const Pack& pack, int level);

/// Refuses an output that is the very file that is being turned into something else.
Result<> checkNotSource(const std::string& source, const std::string& output);

/// A command's last step, as its result.
Result<ExitStatus> finished(const Result<>& step);

/// To standard output. `main` reports a failure to write.
void print(std::string_view text);
/// A line to standard error.
void tell(std::string_view message);
void tellError(const Error& error);

} // namespace brickyard::cli
