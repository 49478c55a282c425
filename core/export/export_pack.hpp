#pragma once

#include "core/analysis/checks/checks.hpp"
#include "core/base/result.hpp"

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

/// The checks of an export as a job. Levels are checked as they would follow one another, since a level's speed comes
/// from its place: so when some are left out, there is another round.
class ExportJob {
public:
    struct Slice {
        std::shared_ptr<const Pack> pack;
        int place = 0;
        int newPlace = 0;
        std::optional<Rules> checkedUnder;

        Rules rules() const { return rulesFor(*pack, pack->levels[place], newPlace); }
        /// Nothing if the last check still holds.
        std::optional<LevelCheck> operator()(const StopSignal& stop) const;
    };

    /// Of the options, it heeds only what to do with levels that would be refused.
    ExportJob(Pack pack, std::filesystem::path path, ExportOptions options);

    std::optional<Slice> nextSlice();
    bool merge(const Slice& slice, std::optional<LevelCheck> check);
    bool done() const { return !m_webTemplate || m_merged >= std::ssize(m_places); }

    /// The share of this round.
    double progress() const { return done() ? 1 : m_merged / static_cast<double>(m_places.size()); }
    /// Once it is done.
    Result<ExportReport> write() const;

private:
    std::shared_ptr<const Pack> m_pack;
    std::filesystem::path m_path;
    ExportOptions m_options;
    Result<std::string> m_webTemplate;
    std::vector<int> m_places; ///< Of the levels that are still in.
    std::vector<LevelCheck> m_checks;
    std::vector<std::optional<Rules>> m_checkedUnder;
    int m_started = 0;
    int m_merged = 0;
};

} // namespace brickyard
