#include "editor/document/findings/live_findings.hpp"

#include "core/analysis/checks/checks.hpp"
#include "core/analysis/findings/study.hpp"

#include <deque>

namespace brickyard {
namespace {

constexpr int liveNiceness = 4;
constexpr int histogramBins = 30;

StudyPlan livePlanFor(Skill skill) {
    StudyPlan plan{.skill = skill, .games = LiveFindings::games, .maps = true};
    plan.eventBudget = plan.games * LiveFindings::eventsPerGame;
    // The perfect bot thinks many times as long as the others, and its games differ least.
    if (skill == Skill::Perfect) {
        plan.games /= 5;
        plan.eventBudget /= 20;
    }
    return plan;
}

} // namespace

/// All the games of one state of the level.
struct LiveFindings::Round {
    std::deque<Study> studies; ///< By skill.
    StopSignal stop;
    std::atomic<bool> announced = false;

    void play(Skill first, Workers& workers) {
        for (const Skill skill : {first, ratingSkill, Skill::Novice, Skill::Expert, Skill::Perfect}) {
            Study& study = studies[static_cast<int>(skill)];
            while (study.playBatch(stop) > 0) {
                // The first figures and the final ones do not wait for their turn.
                if (!study.hasBatchesLeft() || (study.gamesCounted() > 0 && !announced.exchange(true)))
                    workers.wakeNow();
                else
                    workers.tellProgress();
            }
        }
    }
};

LiveFindings::LiveFindings(std::function<void()> wake) : m_workers(liveNiceness, std::move(wake)) {}

LiveFindings::~LiveFindings() {
    if (m_round)
        m_round->stop.request();
}

void LiveFindings::update(const Document& document, const Level* preview) {
    if (preview != nullptr)
        followPreview(*preview, document.rulesInRun(*preview));
    else
        followDocument(document);
    if (m_round)
        takeResults();
}

const Stage* LiveFindings::stage() const {
    return m_round ? m_round->studies.front().stage().get() : nullptr;
}

std::optional<double> LiveFindings::ratingChange() const {
    const SkillFindings& rated = of(ratingSkill);
    if (!m_ratingBefore || !rated.current)
        return std::nullopt;
    return rated.findings.difficulty.value - *m_ratingBefore;
}

double LiveFindings::progress() const {
    double played = 0;
    for (const SkillFindings& skill : m_bySkill)
        played += skill.complete || !m_round ? games : (skill.current ? skill.findings.games : 0);
    return played / static_cast<double>(games * m_bySkill.size());
}

void LiveFindings::followDocument(const Document& document) {
    m_previewStage.reset();
    const LevelId levelId = document.levelId(document.levelIndex());
    const bool sameLevel = std::exchange(m_levelId, levelId) == levelId;
    if (std::exchange(m_revision, document.revision()) == document.revision() && sameLevel)
        return;
    const bool sameStep = std::exchange(m_stepsDone, document.stepsDone()) == document.stepsDone();

    const Rules rules = document.rulesInRun(document.level());
    if (sameLevel && m_round && stage()->rules == rules && stage()->grid == document.level().grid)
        return;
    // All of a slider's drag is one edit.
    if (of(ratingSkill).complete && !(sameStep && m_ratingBefore))
        m_ratingBefore = of(ratingSkill).findings.difficulty.value;
    play(makeStage(document.level().grid, rules), sameLevel);
}

void LiveFindings::followPreview(const Level& preview, const Rules& rules) {
    if (m_previewStage && m_previewStage->rules == rules && m_previewStage->grid == preview.grid)
        return;
    m_levelId = 0;
    m_previewStage = makeStage(preview.grid, rules);
    m_previewIsBroken = hasErrors(checkLayout(*m_previewStage));
    play(m_previewStage, false);
}

void LiveFindings::play(const StagePtr& stage, bool sameLevel) {
    if (m_round)
        std::exchange(m_round, nullptr)->stop.request();
    const bool playable = stage->field.breakableCount() > 0;
    if (!sameLevel || !playable) {
        m_bySkill = {};
        m_ratingBefore.reset();
    }
    if (playable)
        startRound(stage);
}

void LiveFindings::startRound(const StagePtr& stage) {
    m_round = std::make_shared<Round>();
    for (std::size_t skill = 0; skill < m_bySkill.size(); ++skill) {
        m_bySkill[skill].current = m_bySkill[skill].complete = false;
        m_round->studies.emplace_back(stage, livePlanFor(static_cast<Skill>(skill)));
    }
    for (int thread = 0; thread < m_workers.count(); ++thread)
        m_workers.postLast([this, round = m_round, first = m_shownSkill] { round->play(first, m_workers); });
}

void LiveFindings::takeResults() {
    for (std::size_t skill = 0; skill < m_bySkill.size(); ++skill) {
        SkillFindings& shown = m_bySkill[skill];
        const Study& study = m_round->studies[skill];
        if (shown.complete || study.gamesCounted() == (shown.current ? shown.findings.games : 0))
            continue;
        Study::Results results = study.results();
        shown = {summarize(*study.stage(), results.games), histogramOf(results.games, histogramBins),
                 std::move(results.maps), true, results.complete};
    }
}

} // namespace brickyard
