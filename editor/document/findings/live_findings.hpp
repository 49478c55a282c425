#pragma once

#include "core/analysis/findings/findings.hpp"
#include "core/analysis/findings/study.hpp"
#include "core/jobs/scheduler.hpp"
#include "editor/document/document.hpp"

namespace brickyard {

/// The skill whose games give a level its one rating.
inline constexpr Skill ratingSkill = Skill::Casual;

/// What one bot's games say so far.
struct SkillFindings {
    Findings findings;
    ClearHistogram histogram;
    PlayMaps maps;
    StagePtr stage;       ///< That was played, whose slots the maps count in.
    bool current = false; ///< Until the first games after an edit are in, these are the figures from before it.
    bool complete = false;
};

/// Has every bot play the document's current level in the background, and starts again after each edit.
class LiveFindings {
public:
    static constexpr int games = 1000; ///< For each bot that is modelled on people.
    /// If games have more events than this, fewer are played.
    static constexpr std::int64_t eventsPerGame = 8000;

    explicit LiveFindings(Scheduler& scheduler) : m_scheduler(scheduler) {}

    /// Notices an edit and takes in the games that have finished. It never waits. A `preview` is played in place of
    /// the current level.
    void update(const Document& document, const Level* preview = nullptr);
    bool showsPreview() const { return m_previewStage != nullptr; }
    /// Whether that preview has errors.
    bool previewIsBroken() const { return m_previewIsBroken; }

    const SkillFindings& of(Skill skill) const { return m_bySkill[static_cast<int>(skill)]; }
    /// Its games are played first.
    Skill shownSkill() const { return m_shownSkill; }
    void showSkill(Skill skill) { m_shownSkill = skill; }

    /// The level that is being played; null if it has nothing to break.
    const Stage* stage() const { return m_stage.get(); }
    /// The rating now, less the last one that was complete before the latest edit.
    std::optional<double> ratingChange() const;
    /// From 0 to 1, over all bots.
    double progress() const;

private:
    void followDocument(const Document& document);
    void followPreview(const Level& preview, const Rules& rules);
    void play(const StagePtr& stage, bool sameLevel);
    void takeResults();

    Scheduler& m_scheduler;
    StagePtr m_stage;
    std::array<Running<Study>, skillNames.size()> m_studies;
    std::array<SkillFindings, skillNames.size()> m_bySkill;
    Skill m_shownSkill = ratingSkill;
    std::optional<double> m_ratingBefore;
    std::uint64_t m_revision = 0;
    LevelId m_levelId = 0;
    int m_stepsDone = 0;
    StagePtr m_previewStage;
    bool m_previewIsBroken = false;
};

} // namespace brickyard
