#include "editor/document/findings/pack_review.hpp"

#include "core/analysis/checks/checks.hpp"
#include "core/analysis/findings/study.hpp"
#include "editor/document/findings/live_findings.hpp"
#include "editor/document/findings/proof_renewal.hpp"

#include <numeric>
#include <unordered_map>

namespace brickyard {
namespace {

constexpr int reviewNiceness = 12;
constexpr double spikePoints = 12;

/// A small pack gets the very games of the live findings. A large one shares out as many as fifty levels would get.
StudyPlan ratingPlanFor(int levels) {
    const int games = std::clamp(50 * LiveFindings::games / levels, 40, LiveFindings::games);
    return {.skill = ratingSkill, .games = games, .eventBudget = games * LiveFindings::eventsPerGame};
}

} // namespace

/// One state of one level. The workers fill in the answers, and then raise their flags.
struct PackReview::Job {
    LevelId id = 0;
    std::uint64_t revision = 0;
    int index = 0;
    std::shared_ptr<const Level> level;
    std::shared_ptr<const Pack> packRules;
    int runLives = 0;
    StopSignal stop;
    bool ratingPosted = false;

    std::optional<Proof> proof; ///< The check renews it. That of `level` is out of date from then on.
    std::shared_ptr<const std::vector<Problem>> problems;
    std::atomic<bool> checked = false;
    std::optional<double> rating;
    std::optional<double> ratingAsFirst;
    std::atomic<bool> rated = false;

    Rules rulesAt(int place) const { return rulesFor(*packRules, *level, place); }

    StagePtr stageInRunAt(int place) const {
        Rules rules = rulesAt(place);
        rules.lives = runLives;
        return makeStage(level->grid, rules);
    }

    void check() {
        LevelCheck found = checkAndRenew(makeStage(level->grid, rulesAt(index)), std::move(proof), stop);
        proof = std::move(found.proof);
        problems = std::make_shared<std::vector<Problem>>(std::move(found.problems));
        checked = true;
    }

    void rate(const StudyPlan& plan) {
        const auto ratingOf = [&](const StagePtr& stage) {
            Study study(stage, plan);
            while (study.playBatch(stop) > 0) {
            }
            return summarize(*stage, study.results().games).difficulty.value;
        };
        const StagePtr here = stageInRunAt(index);
        if (!hasErrors(checkLayout(*here))) {
            rating = ratingOf(here);
            const StagePtr first = stageInRunAt(0);
            ratingAsFirst = first->rules == here->rules ? *rating : ratingOf(first);
        }
        rated = true;
    }
};

PackReview::PackReview(std::function<void()> wake) : m_workers(reviewNiceness, std::move(wake)) {}

PackReview::~PackReview() {
    for (const auto& job : m_jobs)
        job->stop.request();
}

void PackReview::update(Document& document, bool withRatings) {
    if (std::exchange(m_revision, document.revision()) != document.revision())
        followDocument(document);
    if (withRatings && m_ratedCount < document.levelCount()) {
        for (const auto& job : m_jobs) {
            if (std::exchange(job->ratingPosted, true))
                continue;
            m_workers.postLast([this, job, plan = ratingPlanFor(document.levelCount())] {
                if (job->stop.requested())
                    return;
                job->rate(plan);
                m_workers.tellProgress();
            });
        }
    }
    takeResults(document);
}

bool PackReview::allClear(const Document& document) const {
    return document.revision() == m_revision && m_checkedCount == document.levelCount() &&
           countOf(Severity::Error) + countOf(Severity::Warning) == 0;
}

void PackReview::followDocument(const Document& document) {
    if (!m_packRules || m_packRules->rules != document.pack().rules)
        m_packRules = std::make_shared<Pack>(Pack{.rules = document.pack().rules});
    const int runLives = document.runLives();

    auto oldJobs = std::exchange(m_jobs, std::vector<std::shared_ptr<Job>>(document.levelCount()));
    auto oldLevels = std::move(m_levels);
    m_levels.clear();
    std::unordered_map<LevelId, int> moved;
    for (int place = 0; place < std::ssize(oldJobs); ++place)
        if (place >= document.levelCount() || oldJobs[place]->id != document.levelId(place))
            moved.emplace(oldJobs[place]->id, place);

    std::vector<std::shared_ptr<Job>> fresh;
    for (int index = 0; index < document.levelCount(); ++index) {
        const LevelId id = document.levelId(index);
        const bool stayed = index < std::ssize(oldJobs) && oldJobs[index] && oldJobs[index]->id == id;
        const int oldPlace = stayed ? index : (moved.contains(id) ? moved[id] : -1);
        const Job* old = oldPlace >= 0 ? oldJobs[oldPlace].get() : nullptr;
        LevelReview& review = m_levels.emplace_back(old != nullptr ? std::move(oldLevels[oldPlace]) : LevelReview{});
        const bool unedited = old != nullptr && old->revision == document.levelRevision(index);
        if (unedited && stayed && old->packRules == m_packRules && old->runLives == runLives) {
            m_jobs[index] = std::move(oldJobs[index]);
            continue;
        }
        review.checked = review.rated = false;
        Job& job = *(m_jobs[index] = fresh.emplace_back(std::make_shared<Job>()));
        job.id = id;
        job.revision = document.levelRevision(index);
        job.index = index;
        job.level = unedited ? old->level : std::make_shared<Level>(document.pack().levels[index]);
        job.proof = document.pack().levels[index].proof;
        job.packRules = m_packRules;
        job.runLives = runLives;
    }
    for (const auto& job : oldJobs)
        if (job)
            job->stop.request();

    // Each goes to the head of the queue, so the last is checked first.
    std::reverse(fresh.begin(), fresh.end());
    std::stable_partition(fresh.begin(), fresh.end(),
                          [&](const auto& job) { return job->index != document.levelIndex(); });
    for (const auto& job : fresh) {
        m_workers.postFirst([this, job] {
            if (job->stop.requested())
                return;
            job->check();
            m_workers.tellProgress();
        });
    }
    m_ratedCount = 0;
}

void PackReview::takeResults(Document& document) {
    std::vector<Document::Renewal> renewals;
    m_checkedCount = m_ratedCount = 0;
    m_problemCounts = {};
    for (std::size_t index = 0; index < m_jobs.size(); ++index) {
        Job& job = *m_jobs[index];
        LevelReview& review = m_levels[index];
        if (!review.checked && job.checked) {
            review.problems = job.problems;
            review.checked = true;
            if (std::optional<Proof> proof = std::move(job.proof); proof != document.pack().levels[index].proof)
                renewals.push_back({job.index, std::move(proof)});
        }
        if (!review.rated && job.rated) {
            review.rating = job.rating;
            review.ratingAsFirst = job.ratingAsFirst;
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
    std::erase_if(cells, [&](BrickId cell) { return !editor.level().grid.contains(cell); });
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
