#include "editor/document/findings/live_findings.hpp"

#include "core/analysis/checks/checks.hpp"
#include "editor/document/findings/stage_match.hpp"

namespace brickyard {
namespace {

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

void LiveFindings::update(const Document& document, const Level* preview) {
    if (preview != nullptr)
        followPreview(*preview, document.rulesInRun(*preview));
    else
        followDocument(document);
    if (m_stage)
        takeResults();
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
        played += skill.complete || !m_stage ? games : (skill.current ? skill.findings.games : 0);
    return played / static_cast<double>(games * m_bySkill.size());
}

void LiveFindings::followDocument(const Document& document) {
    m_previewStage.reset();
    const LevelId levelId = document.levelId();
    const bool sameLevel = std::exchange(m_levelId, levelId) == levelId;
    if (std::exchange(m_revision, document.revision()) == document.revision() && sameLevel)
        return;
    const bool sameStep = std::exchange(m_stepsDone, document.stepsDone()) == document.stepsDone();

    const Rules rules = document.rulesInRun(document.level());
    if (sameLevel && isStageOf(m_stage, document.level(), rules))
        return;
    // All of a slider's drag is one edit.
    if (of(ratingSkill).complete && !(sameStep && m_ratingBefore))
        m_ratingBefore = of(ratingSkill).findings.difficulty.value;
    play(makeStage(document.level(), rules), sameLevel);
}

void LiveFindings::followPreview(const Level& preview, const Rules& rules) {
    if (isStageOf(m_previewStage, preview, rules))
        return;
    m_levelId = 0;
    m_previewStage = makeStage(preview, rules);
    m_previewIsBroken = hasErrors(checkLayout(*m_previewStage));
    play(m_previewStage, false);
}

void LiveFindings::play(const StagePtr& stage, bool sameLevel) {
    m_studies = {};
    m_stage = stage->toBreak > 0 ? stage : nullptr;
    if (!sameLevel || !m_stage) {
        m_bySkill = {};
        m_ratingBefore.reset();
    }
    if (!m_stage)
        return;
    std::vector order = {ratingSkill, Skill::Novice, Skill::Expert, Skill::Perfect};
    std::stable_partition(order.begin(), order.end(), [&](Skill skill) { return skill == m_shownSkill; });
    for (const Skill skill : order) {
        const int index = static_cast<int>(skill);
        m_bySkill[index].current = m_bySkill[index].complete = false;
        m_studies[index] = m_scheduler.start(Study(stage, livePlanFor(skill)), Priority::Live);
    }
}

void LiveFindings::takeResults() {
    for (std::size_t skill = 0; skill < m_bySkill.size(); ++skill) {
        SkillFindings& shown = m_bySkill[skill];
        const Running<Study>& study = m_studies[skill];
        if (shown.complete || study.read(&Study::gamesCounted) == (shown.current ? shown.findings.games : 0))
            continue;
        Study::Results results = study.read(&Study::results);
        shown = {summarize(*m_stage, results.games),
                 histogramOf(results.games, histogramBins),
                 std::move(results.maps),
                 m_stage,
                 true,
                 results.complete};
    }
}

} // namespace brickyard
