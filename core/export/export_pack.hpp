#pragma once

#include "core/analysis/checks/problem.hpp"
#include "core/base/result.hpp"
#include "core/base/stop_signal.hpp"

#include <filesystem>
#include <functional>

namespace brickyard {

struct ExportOptions {
    bool skipBroken = false;    ///< Leaves out the levels that would be refused.
    bool allowUnproved = false; ///< Writes a level that has no proof, instead of refusing it.
    int threads = 0;            ///< 0 is one for each core.
    StopSignal stop;
    /// Called with the share of the work that is done, from any of the threads.
    std::function<void(double)> onProgress;
};

/// Levels are given by their places in the pack that was passed in, from 0.
struct ExportReport {
    enum class Status : std::uint8_t {
        Written,
        Refused, ///< For errors or missing proofs, or since no level is left. Nothing was written.
        Stopped, ///< Nothing was written.
    };

    Status status = Status::Written;
    std::vector<Problem> problems;
    std::vector<int> skipped;  ///< Left out, for errors or for having no proof.
    std::vector<int> unproven; ///< No bot cleared them, so they are refused, skipped or written without a proof.
    int levelsWritten = 0;
    int proofsLeftOut = 0; ///< Found, but not written, to keep a page small.
};

/// Checks the pack, gives each level a proof, and writes it atomically: as a page that plays it if the path ends in
/// .html, otherwise as a pack file. A proof that still holds is kept. It fails only if the file cannot be made.
Result<ExportReport> exportPack(const Pack& pack, const std::filesystem::path& path, const ExportOptions& options = {});

} // namespace brickyard
