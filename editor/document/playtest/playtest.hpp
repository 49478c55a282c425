#pragma once

#include "core/analysis/bots/bot.hpp"
#include "editor/document/editor.hpp"
#include "editor/document/playtest/timeline.hpp"

namespace brickyard {

/// A game of the editor's current level that follows the document: an edit enters the running game at once, and
/// rewinding the game never undoes the edit.
class Playtest {
public:
    /// The listener hears the game as it runs, but not what is skipped by seek(). Both must outlive this.
    Playtest(Editor& editor, std::uint64_t seed, Listener* listener = nullptr);

    const Timeline& timeline() const { return m_timeline; }
    const Game& game() const { return m_timeline.game(); }

    /// Takes in the document's edits and, unless paused, runs on. `designer` steers unless a bot has the paddle.
    void update(Tick ticks, const PaddleHand& designer);

    bool paused() const { return m_paused; }
    /// Going on from an earlier moment forgets the later ones, unless the bot that played them still has the paddle.
    void setPaused(bool paused) { m_paused = paused; }
    /// Pauses, and goes to a recorded moment.
    void seek(Tick tick);
    /// Pauses, and goes forwards or backwards. Past the record's end it plays on.
    void step(Tick ticks, const PaddleHand& designer);
    /// A fresh game of the level as it is now. A bot keeps the paddle.
    void restart(std::uint64_t seed);

    std::optional<Skill> bot() const { return m_bot ? std::optional(m_bot->skill()) : std::nullopt; }
    /// With no skill, the designer takes it back.
    void handPaddleTo(std::optional<Skill> skill);
    /// Records the game of playBotGame with that seed to its end, and shows it from its start.
    void watch(Skill skill, std::uint64_t seed);

    /// False if there is no room for a ball there.
    bool launch(Vec2 position, Vec2 direction) { return intervene(BallLaunch{position, direction}); }
    void grant(PowerUp powerUp) { intervene(powerUp); }

    /// Whether a clear would prove the level: the designer has played all of it, and has not intervened.
    bool countsAsProof() const;

private:
    void followDocument();
    void catchUpWithLevel();
    bool intervene(Intervention intervention);
    void run(Tick ticks, const PaddleHand& designer);
    void storeProof();

    Editor& m_editor;
    Listener* m_listener;
    Timeline m_timeline;
    bool m_paused = false;
    std::optional<Bot> m_bot;
    std::optional<Tick> m_botSince;    ///< From here to the record's end, the present bot has played.
    std::optional<Tick> m_firstHelped; ///< When any bot first did.

    /// The level as the document had it when last seen.
    StagePtr m_level;
    LevelId m_levelId;
    std::pair<std::uint64_t, std::uint64_t> m_seenRevisions;
    bool m_behindLevel = false; ///< The game may be at a moment before an edit.
};

} // namespace brickyard
