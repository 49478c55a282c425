#pragma once

#include "core/analysis/bots/bot.hpp"
#include "core/analysis/checks/problem.hpp"
#include "core/import/open.hpp"
#include "editor/cli/options.hpp"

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

/// The place, from 0, of the level that `--level` counts from 1. An endless pack has every place.
Result<int> levelIndex(const Pack& pack, int level);

/// Opens a pack that is to become `output`, unless that is the pack itself or its extension names another kind of file.
Result<OpenedPack> openSourceOf(const std::string& source, const std::string& output,
                                const std::vector<std::string_view>& extensions);

/// A command's last step, as its result.
Result<ExitStatus> finished(const Result<>& step);

/// To standard output. `main` reports a failure to write.
void print(std::string_view text);
/// A line to standard error.
void tell(std::string_view message);
void tellError(const Error& error);

/// `level 3 "Gate"`, for the level at place 2.
std::string levelInWords(const Pack& pack, int index);

/// The file, the level, the message and the first few cells, without a line end.
std::string problemInWords(std::string_view file, const Pack& pack, const Problem& problem);

/// What the options that `simulate` and `analyze` share come to.
struct BotJob {
    Pack pack;
    int index = 0; ///< Of the first level to play, from 0. In an endless pack it may lie past the designed ones.
    Skill skill = Skill::Casual;
    std::optional<Tick> timeLimit;
};

Result<BotJob> openBotJob(const std::string& pack, int level, const std::string& skill, std::optional<double> seconds);

} // namespace brickyard::cli
