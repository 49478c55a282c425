#include "editor/document/playtest/playtest.hpp"

#include "core/analysis/proofs/proof.hpp"
#include "core/analysis/proofs/replay_text.hpp"
#include "editor/document/findings/proof_renewal.hpp"
#include "editor/document/findings/stage_match.hpp"

namespace brickyard {
namespace {

StagePtr liveStageOf(Editor& editor) {
    return makeStage(editor.liveLevel(), editor.document().rulesInRun(editor.level()));
}

/// Changes whenever the live level or the rules may have.
std::pair<std::uint64_t, std::uint64_t> liveRevisionsOf(Editor& editor) {
    return {editor.document().revision(), editor.gestureActive() ? editor.draftRevision() : 0};
}

PaddleHand handOf(Bot& bot) {
    return [&bot](Game& game, Tick ticks, Listener* listener, Replay* record) {
        bot.play(game, game.tick() + ticks, listener, record);
    };
}

} // namespace

Playtest::Playtest(Editor& editor, std::uint64_t seed, Listener* listener)
    : m_editor(editor), m_listener(listener), m_timeline(liveStageOf(editor), seed), m_level(game().sharedStage()),
      m_levelId(editor.document().levelId()), m_seenRevisions(liveRevisionsOf(editor)) {}

void Playtest::update(Tick ticks, const PaddleHand& designer) {
    followDocument();
    if (!m_paused)
        run(ticks, designer);
}

void Playtest::seek(Tick tick) {
    followDocument();
    m_paused = true;
    m_timeline.seek(tick);
    m_behindLevel = true;
}

void Playtest::step(Tick ticks, const PaddleHand& designer) {
    if (ticks < 0)
        return seek(game().tick() + ticks);
    followDocument();
    m_paused = true;
    if (game().tick() < m_timeline.end())
        m_timeline.seek(game().tick() + ticks, m_listener);
    else
        run(ticks, designer);
}

void Playtest::restart(std::uint64_t seed) {
    m_level = liveStageOf(m_editor);
    m_levelId = m_editor.document().levelId();
    m_seenRevisions = liveRevisionsOf(m_editor);
    m_timeline = Timeline(m_level, seed);
    m_firstHelped.reset();
    m_behindLevel = false;
    handPaddleTo(bot());
}

void Playtest::handPaddleTo(std::optional<Skill> skill) {
    m_bot.reset();
    if (skill)
        m_bot.emplace(*skill, m_timeline.replay().seed);
    m_botSince.reset();
}

void Playtest::watch(Skill skill, std::uint64_t seed) {
    restart(seed);
    handPaddleTo(skill);
    m_timeline.play(botTimeLimit(*m_level), handOf(*m_bot), nullptr);
    m_timeline.seek(0);
    m_botSince = m_firstHelped = 0;
    m_paused = false;
}

bool Playtest::countsAsProof() const {
    return !m_timeline.intervened() && !m_firstHelped && m_timeline.end() <= maxReplayTicks &&
           m_timeline.replay().inputs.size() <= maxReplayInputs;
}

void Playtest::followDocument() {
    if (m_editor.document().levelId() != m_levelId)
        return restart(m_timeline.replay().seed);
    const auto revisions = liveRevisionsOf(m_editor);
    if (std::exchange(m_seenRevisions, revisions) == revisions)
        return;
    // A new name or a stored proof is no edit to the game, and must not cut a rewound one short.
    if (isStageOf(m_level, m_editor.liveLevel(), m_editor.document().rulesInRun(m_editor.level())))
        return;
    m_behindLevel = true;
    m_level = liveStageOf(m_editor);
    catchUpWithLevel();
}

void Playtest::catchUpWithLevel() {
    // A game that is over stays as it ended, until it is rewound. One that had nothing to break never began.
    if (!m_behindLevel || (game().over() && game().tick() > 0))
        return;
    m_behindLevel = false;
    auto edit = LevelEdit::between(game().stage(), *m_level);
    if (!edit)
        return;
    // Before the first tick, a fresh game is the same thing, and can still become a proof.
    if (game().tick() == 0 && !m_timeline.intervened())
        restart(m_timeline.replay().seed);
    else
        intervene(std::move(*edit));
}

bool Playtest::intervene(Intervention intervention) {
    catchUpWithLevel();
    if (!m_timeline.intervene(std::move(intervention), m_listener))
        return false;
    handPaddleTo(bot()); // Its plans are void.
    return true;
}

void Playtest::run(Tick ticks, const PaddleHand& designer) {
    const Tick now = game().tick();
    if (game().over())
        return;
    if (now < m_timeline.end() && m_botSince && *m_botSince <= now)
        return m_timeline.seek(now + ticks, m_listener);

    catchUpWithLevel();
    if (now < m_timeline.end()) {
        handPaddleTo(bot());
        if (m_firstHelped >= now)
            m_firstHelped.reset();
    }
    if (m_bot) {
        m_botSince = m_botSince.value_or(now);
        m_firstHelped = m_firstHelped.value_or(now);
    }
    m_timeline.play(ticks, m_bot ? handOf(*m_bot) : designer, m_listener);
    if (game().outcome() == Outcome::Cleared && countsAsProof())
        storeProof();
}

void Playtest::storeProof() {
    // A proof starts with the level's own lives, which may not be those of the run.
    const StagePtr stage = makeStage(m_editor.pack(), m_editor.levelIndex());
    const std::optional<Proof>& old = m_editor.level().proof;
    if (m_editor.gestureActive() || (old && old->by == provedByDesigner && verifyProof(*old, stage)))
        return;
    const std::optional<Proof> proof = refittedProof(makeProof(*m_level, m_timeline.replay(), provedByDesigner), stage);
    if (!proof)
        return m_editor.notify("That game is no proof: it took more lives than a game that starts on this level has.");
    const auto store = [&](Level& level) { level.proof = proof; };
    if (m_editor.report(m_editor.document().editLevel(m_editor.levelIndex(), "Store Proof", store)))
        m_editor.notify("Your game is now this level's proof.");
}

} // namespace brickyard
