#pragma once

#include "core/analysis/checks/problem.hpp"
#include "core/jobs/scheduler.hpp"
#include "editor/document/editor.hpp"

namespace brickyard {

/// What is known of one level. After an edit, the old answers stand until the new ones are in.
struct LevelReview {
    /// Their `level` is not filled in.
    std::shared_ptr<const std::vector<Problem>> problems = std::make_shared<std::vector<Problem>>();
    bool checked = false; ///< Whether the problems are those of the level as it is now.
    /// At its place in the pack, and so at its own speed. A level with errors has none.
    std::optional<double> rating;
    /// As the pack's first level, which leaves the speed of its place out of it.
    std::optional<double> ratingAsFirst;
    bool rated = false;
    bool spike = false;
};

/// Checks and rates every level of the document in the background, and again only those that change. On the way it
/// renews the proofs that edits have made stale.
class PackReview {
public:
    explicit PackReview(Scheduler& scheduler);
    ~PackReview();

    /// Notices edits and takes in what is done. It never waits. Ratings take far longer than checks, so they are made
    /// only for a caller that shows them.
    void update(Document& document, bool withRatings);

    /// One for each level, as of the last update.
    std::span<const LevelReview> levels() const { return m_levels; }
    /// None for a level that has been added since.
    std::span<const Problem> problemsOf(int level) const {
        return level < std::ssize(m_levels) ? *m_levels[level].problems : std::span<const Problem>();
    }
    int checkedCount() const { return m_checkedCount; }
    /// Only once every level has been checked as it is now.
    bool allClear(const Document& document) const;
    int ratedCount() const { return m_ratedCount; }
    int countOf(Severity severity) const { return m_problemCounts[static_cast<int>(severity)]; }

    /// Shows the level and points out the cells.
    static void showProblem(Editor& editor, int level, const Problem& problem);
    /// As one undo step. It does nothing if the level has changed since it was checked.
    void applyFix(Editor& editor, int level, const QuickFix& fix) const;

    /// Once every level is rated.
    bool canSort(const Document& document) const;
    /// Easiest first, as one undo step. Levels with errors go last.
    void sortByDifficulty(Editor& editor) const;

private:
    struct Work;

    void followDocument(const Document& document);
    void takeResults(Document& document);

    Scheduler& m_scheduler;
    std::vector<Work> m_work; ///< By level.
    std::vector<LevelReview> m_levels;
    std::shared_ptr<const Pack> m_packRules;
    int m_runLives = 0;
    std::uint64_t m_revision = 0;
    int m_checkedCount = 0;
    int m_ratedCount = 0;
    std::array<int, severityNames.size()> m_problemCounts{};
};

/// Marks the levels that are much harder than those beside them.
void markSpikes(std::span<LevelReview> levels);

} // namespace brickyard
