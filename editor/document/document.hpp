#pragma once

#include "core/base/result.hpp"
#include "editor/document/changes.hpp"
#include "editor/document/selection.hpp"

#include <deque>
#include <functional>

namespace brickyard {

/// With Yes, an edit joins the previous step if that has the same label and endMerge() has not been called since.
/// That makes a slider's drag, or the typing in a field, one step.
enum class Merge : std::uint8_t { No, Yes };

/// The open pack, its current level and selection, and its history. Every edit is one undo step, labelled in the
/// designer's words. An edit that changes nothing leaves no step, and one that would cross a limit is refused whole.
class Document {
public:
    explicit Document(Pack pack);
    /// Starts over, unmodified and with no history. Revisions and level ids are never used again.
    void reset(Pack pack);

    const Pack& pack() const { return m_state.pack; }
    int levelCount() const { return static_cast<int>(pack().levels.size()); }
    int levelIndex() const { return m_place.level; }
    const Level& level() const { return pack().levels[m_place.level]; }
    /// Clamps the index. Another level starts with nothing selected.
    void showLevel(int index);
    /// livesOfRun(), worked out once for each revision.
    int runLives() const;
    /// Those of the findings and of play-tests, for a level in the current one's place.
    Rules rulesInRun(const Level& level) const {
        return brickyard::rulesInRun(pack(), level, levelIndex(), runLives());
    }

    /// The piece in hand, whose cells the selection is of. -1 for the level's own grid.
    int piece() const { return m_place.piece; }
    /// Another piece starts with nothing selected.
    void pickPiece(int piece) { pickPieces({piece}); }
    /// Those that move, are copied and are deleted together, in the order of picking. The last is the piece in hand.
    std::vector<int> pickedPieces() const;
    /// Leaves out any that the level lacks. One that comes twice counts where it comes last.
    void pickPieces(const std::vector<int>& pieces);
    const Selection& selection() const { return m_place.selection; }
    void select(Selection selection) { m_place.selection = std::move(selection); }

    /// Grows with every edit, undo, redo and reset.
    std::uint64_t revision() const { return m_state.revision; }
    /// Changes when that level itself does, and no two levels share one: a key for caches.
    std::uint64_t levelRevision(int index) const { return m_state.tags[index].revision; }
    LevelId levelId(int index) const { return m_state.tags[index].id; }
    LevelId levelId() const { return levelId(levelIndex()); }
    std::optional<int> findLevel(LevelId id) const;

    /// `change` gets a copy of the level and may alter anything in it. Only the difference is kept.
    Result<> editLevel(int index, std::string_view label, const std::function<void(Level&)>& change,
                       Merge merge = Merge::No);
    /// Takes the size and the bricks of `grid`. At an equal size the level keeps its own symbols.
    Result<> setGrid(int index, std::string_view label, const BrickGrid& grid, int piece = -1);
    /// Of the current level. Only the difference is kept.
    Result<> setPiece(int piece, std::string_view label, Piece wanted, Merge merge = Merge::No);
    /// After the current level's others. Picks the first of them.
    Result<> addPieces(std::string_view label, std::vector<Piece> pieces);
    Result<> removePiece(int piece, std::string_view label);
    /// `change` gets the pack without its levels.
    Result<> editPack(std::string_view label, const std::function<void(Pack&)>& change, Merge merge = Merge::No);
    /// Shows the first of them.
    Result<> insertLevels(int at, std::string_view label, std::vector<Level> levels);
    /// Outside a group, refuses to leave the pack without a level.
    Result<> removeLevels(std::vector<int> indices, std::string_view label);
    /// Place n gets the level now at order[n]. The current level stays current.
    Result<> reorderLevels(const std::vector<int>& order, std::string_view label);
    /// Makes the edits in `edits` one step. If it fails, they are all taken back.
    Result<> group(std::string_view label, const std::function<Result<>()>& edits, Merge merge = Merge::No);
    void endMerge() { m_merging = false; }

    struct Renewal {
        int level = 0;
        std::optional<Proof> proof;
    };
    /// Brings proofs up to date with the edits so far. That is no edit: it adds no step, and changes neither a revision
    /// nor modified(). Undoing the latest step brings the old proofs back.
    void renewProofs(std::vector<Renewal> renewals);
    /// Grows with each of those.
    std::uint64_t renewalCount() const { return m_renewalCount; }

    int stepCount() const { return static_cast<int>(m_steps.size()); }
    /// How many steps are in force. The rest can be redone.
    int stepsDone() const { return m_done; }
    const std::string& stepLabel(int step) const { return m_steps[step].label; }
    bool canUndo() const { return m_done > 0; }
    bool canRedo() const { return m_done < stepCount(); }
    /// Undoes or redoes until that many steps are in force, and shows the level that the last of them touched.
    /// Returns the cells that it changed there.
    std::vector<BrickId> travelTo(int stepsDone);
    std::size_t historyBytes() const { return m_historyBytes; }

    /// Derived from history, so undoing back to the last save clears it.
    bool edited() const { return stateId() != m_savedState; }
    /// Whether closing would lose something.
    bool modified() const { return edited() || m_fileLost; }
    /// For as long as the file is gone or damaged.
    void setFileLost(bool lost) { m_fileLost = lost; }
    void markSaved();
    /// For a pack that no file holds as it is, such as a recovered one.
    void markUnsaved() { m_savedState = 0; }

private:
    struct Place {
        int level = 0;
        int piece = -1;
        Selection selection;
        std::vector<int> alsoPicked;
    };
    struct Step {
        std::string label;
        std::vector<Change> changes;
        Place before;
        Place after;
        std::uint64_t stateId = 0;
        std::size_t bytes = 0;
    };

    std::uint64_t stateId() const { return m_done > 0 ? m_steps[m_done - 1].stateId : m_firstState; }
    void apply(Change change);
    void keepCellsOfPieces(int index, const BrickGrid& resized);
    void applyGrid(int index, int piece, const BrickGrid& grid);
    void applyPiece(int index, int piece, Piece wanted);
    void applyPieces(int index, std::vector<Piece> wanted);
    void applyDetails(int index, Level details);
    Result<> withinLimits();
    void record(Step step, Merge merge);
    void spareProofInRedo(LevelId id);
    void forgetOldSteps();

    TrackedPack m_state;
    Place m_place;
    std::deque<Step> m_steps;
    int m_done = 0;
    std::size_t m_historyBytes = 0;
    std::optional<Step> m_open;
    bool m_merging = false;
    bool m_fileLost = false;
    std::uint64_t m_firstState = 0;
    std::uint64_t m_savedState = 0;
    std::uint64_t m_renewalCount = 0;
    mutable std::optional<std::uint64_t> m_livesRevision;
    mutable int m_runLives = 0;
};

} // namespace brickyard
