#include "editor/document/findings/pack_review.hpp"

#include "core/analysis/checks/checks.hpp"
#include "core/analysis/findings/analyze.hpp"
#include "editor/document/findings/live_findings.hpp"
#include "editor/document/findings/proof_renewal.hpp"

#include <numeric>
#include <unordered_map>

namespace brickyard {
namespace {

constexpr double spikePoints = 12;

struct CheckSlice {
    std::shared_ptr<const Pack> pack;
    std::shared_ptr<const Level> level;
    int index = 0;
    std::optional<Proof> proof; ///< That of `level` is out of date once it has been renewed.

    LevelCheck operator()(const StopSignal& stop) const {
        return checkAndRenew(makeStage(*level, rulesFor(*pack, *level, index)), proof, stop);
    }
};

struct RatingSlice {
    std::shared_ptr<const Pack> pack;
    std::shared_ptr<const Level> level;
    int index = 0;
    int runLives = 0;
    int games = 0;

    /// At its place, and as the first level.
    std::pair<std::optional<double>, std::optional<double>> operator()(const StopSignal& stop) const {
        const auto ratingOf = [&](const StagePtr& stage) {
            const std::optional<Findings> found = analyze(stage, {.skill = ratingSkill,
                                                                  .games = games,
                                                                  .eventBudget = games * LiveFindings::eventsPerGame,
                                                                  .stop = stop});
            return found ? std::optional(found->difficulty.value) : std::nullopt;
        };
        const StagePtr here = makeStage(*level, rulesInRun(*pack, *level, index, runLives));
        if (hasErrors(checkLayout(*here)))
            return {};
        const std::optional<double> rating = ratingOf(here);
        const Rules first = rulesInRun(*pack, *level, 0, runLives);
        return {rating, first == here->rules ? rating : ratingOf(makeStage(*level, first))};
    }
};

} // namespace

/// On one state of one level.
struct PackReview::Work {
    LevelId id = 0;
    std::uint64_t revision = 0;
    std::shared_ptr<const Level> level;
    Running<OneSlice<CheckSlice>> check;
    Running<OneSlice<RatingSlice>> rating;
};

PackReview::PackReview(Scheduler& scheduler) : m_scheduler(scheduler) {}

PackReview::~PackReview() = default;

void PackReview::update(Document& document, bool withRatings) {
    if (std::exchange(m_revision, document.revision()) != document.revision())
        followDocument(document);
    // A small pack gets the very games of the live findings. A large one shares out as many as fifty levels would get.
    const int games = std::clamp(50 * LiveFindings::games / document.levelCount(), 40, LiveFindings::games);
    for (int index = 0; withRatings && index < document.levelCount(); ++index) {
        if (Work& work = m_work[index]; !work.rating)
            work.rating = m_scheduler.start(
                OneSlice<RatingSlice>{{{m_packRules, work.level, index, m_runLives, games}}}, Priority::Last);
    }
    takeResults(document);
}

bool PackReview::allClear(const Document& document) const {
    return document.revision() == m_revision && m_checkedCount == document.levelCount() &&
           countOf(Severity::Error) + countOf(Severity::Warning) == 0;
}

void PackReview::followDocument(const Document& document) {
    const Pack& pack = document.pack();
    const bool sameLives = std::exchange(m_runLives, document.runLives()) == document.runLives();
    const bool sameRules = sameLives && m_packRules && m_packRules->rules == pack.rules;
    if (!sameRules)
        m_packRules = std::make_shared<Pack>(Pack{.rules = pack.rules});

    auto oldWork = std::exchange(m_work, std::vector<Work>(document.levelCount()));
    auto oldLevels = std::move(m_levels);
    m_levels.clear();
    std::unordered_map<LevelId, int> moved;
    for (int place = 0; place < std::ssize(oldWork); ++place)
        if (place >= document.levelCount() || oldWork[place].id != document.levelId(place))
            moved.emplace(oldWork[place].id, place);

    for (int index = 0; index < document.levelCount(); ++index) {
        const LevelId id = document.levelId(index);
        const bool stayed = index < std::ssize(oldWork) && oldWork[index].id == id;
        const int oldPlace = stayed ? index : (moved.contains(id) ? moved[id] : -1);
        Work* old = oldPlace >= 0 ? &oldWork[oldPlace] : nullptr;
        LevelReview& review = m_levels.emplace_back(old != nullptr ? std::move(oldLevels[oldPlace]) : LevelReview{});
        const bool unedited = old != nullptr && old->revision == document.levelRevision(index);
        if (unedited && stayed && sameRules) {
            m_work[index] = std::move(*old);
            continue;
        }
        review.checked = review.rated = false;
        m_work[index] = {id, document.levelRevision(index),
                         unedited ? old->level : std::make_shared<Level>(pack.levels[index])};
    }
    oldWork.clear();

    const auto startCheck = [&](int index) {
        if (Work& work = m_work[index]; !work.check)
            work.check = m_scheduler.start(
                OneSlice<CheckSlice>{{{m_packRules, work.level, index, pack.levels[index].proof}}}, Priority::Review);
    };
    // The newest goes first: the current level, and then the others in their order.
    for (int index = document.levelCount() - 1; index >= 0; --index)
        if (index != document.levelIndex())
            startCheck(index);
    startCheck(document.levelIndex());
}

void PackReview::takeResults(Document& document) {
    std::vector<Document::Renewal> renewals;
    m_checkedCount = m_ratedCount = 0;
    m_problemCounts = {};
    for (int index = 0; index < std::ssize(m_work); ++index) {
        LevelReview& review = m_levels[index];
        if (auto* check = review.checked ? nullptr : m_work[index].check.finished()) {
            review.problems = std::make_shared<std::vector<Problem>>(std::move(check->output->problems));
            review.checked = true;
            if (auto proof = std::move(check->output->proof); proof != document.pack().levels[index].proof)
                renewals.push_back({index, std::move(proof)});
        }
        if (const auto* rating = review.rated ? nullptr : m_work[index].rating.finished()) {
            std::tie(review.rating, review.ratingAsFirst) = *rating->output;
            review.rated = true;
        }
        m_checkedCount += review.checked;
        m_ratedCount += review.rated;
        for (const Problem& problem : *review.problems)
            ++m_problemCounts[static_cast<int>(problem.severity())];
    }
    markSpikes(m_levels);
    if (!renewals.empty())
        document.renewProofs(std::move(renewals));
}

void PackReview::showProblem(Editor& editor, int level, const Problem& problem) {
    editor.finishGesture();
    editor.document().showLevel(level);
    std::vector<BrickId> cells = problem.cells;
    std::erase_if(cells, [&](BrickId cell) { return !editor.arrangement().has(cell); });
    editor.pointOut(std::move(cells));
}

void PackReview::applyFix(Editor& editor, int level, const QuickFix& fix) const {
    editor.finishGesture();
    Document& document = editor.document();
    if (document.revision() != m_revision || !m_levels[level].checked)
        return;
    document.showLevel(level);
    if (!editor.report(document.editLevel(level, fix.label, [&](Level& edited) { fix.applyTo(edited); })))
        return;
    std::vector<BrickId> cells;
    cells.reserve(fix.changes.size());
    for (const CellChange& change : fix.changes)
        cells.push_back(change.cell);
    for (const PieceChange& change : fix.pieces) {
        const int grid = gridNumberOf(editor.level().pieces, {change.index});
        change.piece.grid.forEachBrick([&](Cell cell, const Brick&) { cells.emplace_back(cell, grid); });
    }
    editor.pointOut(std::move(cells));
}

bool PackReview::canSort(const Document& document) const {
    return document.revision() == m_revision && m_ratedCount == document.levelCount() && m_ratedCount > 1;
}

void PackReview::sortByDifficulty(Editor& editor) const {
    if (!canSort(editor.document()))
        return;
    std::vector<int> order(m_levels.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](int a, int b) {
        return m_levels[a].ratingAsFirst.value_or(never) < m_levels[b].ratingAsFirst.value_or(never);
    });
    if (std::is_sorted(order.begin(), order.end()))
        editor.notify("The levels are in order of difficulty already.");
    else
        editor.report(editor.document().reorderLevels(order, "Sort by Difficulty"));
}

void markSpikes(std::span<LevelReview> levels) {
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const std::optional<double> rating = levels[index].rating;
        const std::optional<double> before = index > 0 ? levels[index - 1].rating : std::nullopt;
        const std::optional<double> after = index + 1 < levels.size() ? levels[index + 1].rating : std::nullopt;
        if (!rating || (!before && !after))
            levels[index].spike = false;
        else if (!after) // A pack is expected to end on a rise.
            levels[index].spike = *rating - *before > 2 * spikePoints;
        else
            levels[index].spike = *rating - (before.value_or(*after) + *after) / 2 > spikePoints &&
                                  *rating - before.value_or(0) > spikePoints;
    }
}

} // namespace brickyard
