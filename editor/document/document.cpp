#include "editor/document/document.hpp"

#include "core/pack/layout.hpp"
#include "core/pack/pack_limits.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace brickyard {
namespace {

constexpr int maxHistorySteps = 10'000;
constexpr std::size_t maxHistoryBytes = std::size_t{256} << 20;

/// For each SortId, a key that is equal exactly for equal bricks.
std::vector<BrickKey> sortKeysOf(const BrickGrid& grid) {
    std::vector<BrickKey> keys(1);
    for (const LegendEntry& entry : grid.legend())
        keys.push_back(keyOf(entry.brick));
    return keys;
}

/// Whether `earlier` already holds the old state of all that `later` touches.
bool covers(const Change& earlier, const Change& later) {
    if (std::holds_alternative<PackDetailsChange>(earlier))
        return std::holds_alternative<PackDetailsChange>(later);
    if (const auto* piece = std::get_if<PieceDetailsChange>(&earlier)) {
        const auto* again = std::get_if<PieceDetailsChange>(&later);
        return again != nullptr && again->level == piece->level && again->piece == piece->piece;
    }
    const auto* first = std::get_if<LevelDetailsChange>(&earlier);
    const auto* second = std::get_if<LevelDetailsChange>(&later);
    return first != nullptr && second != nullptr && first->level == second->level;
}

bool isProofChange(const Change& change) {
    return std::holds_alternative<ProofChange>(change);
}

void collectCells(const Change& change, int levelIndex, const Level& level, std::vector<BrickId>& cells) {
    const auto* painted = std::get_if<CellsChange>(&change);
    if (painted == nullptr || painted->level != levelIndex || painted->piece >= std::ssize(level.pieces))
        return;
    const BrickGrid& grid = level.gridOf(painted->piece);
    const int firstGrid = gridNumberOf(level.pieces, {painted->piece});
    const int copies = painted->piece < 0 ? 1 : level.pieces[painted->piece].copies;
    for (const CellsChange::Entry& entry : painted->cells) {
        const int index = static_cast<int>(entry.index);
        const Cell cell = {index % grid.columns(), index / grid.columns()};
        for (int copy = 0; copy < copies && grid.contains(cell); ++copy)
            cells.emplace_back(cell, firstGrid + copy);
    }
}

} // namespace

Document::Document(Pack pack) {
    reset(std::move(pack));
}

void Document::reset(Pack pack) {
    m_state.pack = std::move(pack);
    m_state.tags.resize(m_state.pack.levels.size());
    for (TrackedPack::Tag& tag : m_state.tags)
        tag = m_state.freshTag();
    m_firstState = m_savedState = ++m_state.revision;
    m_fileLost = false;
    m_place = {};
    m_steps.clear();
    m_done = 0;
    m_historyBytes = 0;
    m_merging = false;
    std::ignore = withinLimits(); // Measures a large pack now, so that its first edit need not.
}

int Document::runLives() const {
    if (std::exchange(m_livesRevision, revision()) != revision())
        m_runLives = livesOfRun(pack());
    return m_runLives;
}

void Document::showLevel(int index) {
    index = std::max(0, std::min(index, levelCount() - 1));
    if (index == m_place.level)
        return;
    m_place = {.level = index};
    m_merging = false;
}

std::vector<int> Document::pickedPieces() const {
    std::vector<int> picked = m_place.alsoPicked;
    if (m_place.piece >= 0)
        picked.push_back(m_place.piece);
    return picked;
}

void Document::pickPieces(const std::vector<int>& pieces) {
    std::vector<int> picked;
    for (const int piece : pieces) {
        std::erase(picked, piece);
        if (piece >= 0 && piece < std::ssize(level().pieces))
            picked.push_back(piece);
    }
    if (picked == pickedPieces())
        return;
    m_place = {m_place.level};
    m_merging = false;
    if (picked.empty())
        return;
    m_place.piece = picked.back();
    picked.pop_back();
    m_place.alsoPicked = std::move(picked);
}

std::optional<int> Document::findLevel(LevelId id) const {
    const auto found = std::find_if(m_state.tags.begin(), m_state.tags.end(),
                                    [id](const TrackedPack::Tag& tag) { return tag.id == id; });
    return found == m_state.tags.end() ? std::nullopt : std::optional(static_cast<int>(found - m_state.tags.begin()));
}

Result<> Document::editLevel(int index, std::string_view label, const std::function<void(Level&)>& change,
                             Merge merge) {
    const auto edits = [&]() -> Result<> {
        Level edited = pack().levels[index];
        change(edited);
        applyGrid(index, -1, edited.grid);
        applyPieces(index, edited.pieces);
        applyDetails(index, std::move(edited));
        return {};
    };
    return group(label, edits, merge);
}

Result<> Document::setGrid(int index, std::string_view label, const BrickGrid& grid, int piece) {
    return group(label, [&]() -> Result<> {
        if (piece < 0)
            keepCellsOfPieces(index, grid);
        applyGrid(index, piece, grid);
        return {};
    });
}

/// A piece that takes its cells' size from the level must not shrink because the level's grid gains a column.
void Document::keepCellsOfPieces(int index, const BrickGrid& resized) {
    const Level& level = pack().levels[index];
    if (level.pieces.empty())
        return;
    const Rules rules = rulesFor(pack(), level, index);
    const Vec2 cell = layOut(rules, level.grid.columns(), level.grid.rows()).cellSize();
    if (cell == layOut(rules, resized.columns(), resized.rows()).cellSize())
        return;
    for (int piece = 0; piece < std::ssize(level.pieces); ++piece) {
        Piece kept = level.pieces[piece];
        kept.cell = kept.cell.value_or(cell);
        applyPiece(index, piece, std::move(kept));
    }
}

Result<> Document::setPiece(int piece, std::string_view label, Piece wanted, Merge merge) {
    const auto edits = [&]() -> Result<> {
        applyPiece(levelIndex(), piece, std::move(wanted));
        return {};
    };
    return group(label, edits, merge);
}

Result<> Document::addPieces(std::string_view label, std::vector<Piece> pieces) {
    return group(label, [&]() -> Result<> {
        if (pieces.empty())
            return {};
        const int first = static_cast<int>(level().pieces.size());
        apply(PiecePresenceChange{levelIndex(), first, static_cast<int>(pieces.size()), std::move(pieces)});
        m_place = {m_place.level, first};
        return {};
    });
}

Result<> Document::removePiece(int piece, std::string_view label) {
    return group(label, [&]() -> Result<> {
        apply(PiecePresenceChange{levelIndex(), piece, 1});
        std::erase_if(m_place.alsoPicked, [piece](int other) { return other >= piece; });
        if (m_place.piece >= piece)
            m_place = {m_place.level};
        return {};
    });
}

Result<> Document::editPack(std::string_view label, const std::function<void(Pack&)>& change, Merge merge) {
    const auto edits = [&]() -> Result<> {
        // Copying the pack whole would copy every level.
        std::vector<Level> levels = std::exchange(m_state.pack.levels, {});
        const Pack before = m_state.pack;
        m_state.pack.levels = std::move(levels);

        Pack edited = before;
        change(edited);
        edited.levels.clear();
        if (edited != before)
            apply(PackDetailsChange{std::move(edited)});
        return {};
    };
    return group(label, edits, merge);
}

Result<> Document::insertLevels(int at, std::string_view label, std::vector<Level> levels) {
    return group(label, [&]() -> Result<> {
        if (levels.empty())
            return {};
        PresenceChange change = {at, static_cast<int>(levels.size()), std::move(levels)};
        for (int made = 0; made < change.count; ++made)
            change.tags.push_back(m_state.freshTag());
        apply(std::move(change));
        m_place = {.level = at};
        return {};
    });
}

Result<> Document::removeLevels(std::vector<int> indices, std::string_view label) {
    std::sort(indices.begin(), indices.end());
    indices.erase(std::unique(indices.begin(), indices.end()), indices.end());
    return group(label, [&]() -> Result<> {
        const auto notBefore = std::lower_bound(indices.begin(), indices.end(), m_place.level);
        if (notBefore != indices.end() && *notBefore == m_place.level)
            m_place = {m_place.level};
        const int shifted = m_place.level - static_cast<int>(notBefore - indices.begin());
        for (int end = static_cast<int>(indices.size()); end > 0;) {
            int start = end - 1;
            while (start > 0 && indices[start - 1] == indices[start] - 1)
                --start;
            apply(PresenceChange{indices[start], end - start});
            end = start;
        }
        m_place.level = std::max(0, std::min(shifted, levelCount() - 1));
        return {};
    });
}

Result<> Document::reorderLevels(const std::vector<int>& order, std::string_view label) {
    return group(label, [&]() -> Result<> {
        int first = 0;
        int end = levelCount();
        while (first < end && order[first] == first)
            ++first;
        while (first < end && order[end - 1] == end - 1)
            --end;
        if (first == end)
            return {};
        OrderChange change = {first};
        for (int place = first; place < end; ++place)
            change.order.push_back(order[place] - first);
        apply(std::move(change));
        m_place.level = static_cast<int>(std::find(order.begin(), order.end(), m_place.level) - order.begin());
        return {};
    });
}

Result<> Document::group(std::string_view label, const std::function<Result<>()>& edits, Merge merge) {
    if (m_open)
        return edits();

    m_open = Step{.label = std::string(label), .before = m_place};
    Result<> result = edits();
    Step step = std::move(*m_open);
    m_open.reset();
    if (result && !step.changes.empty())
        result = withinLimits();
    if (!result) {
        std::for_each(step.changes.rbegin(), step.changes.rend(), [this](Change& change) { toggle(change, m_state); });
        m_place = std::move(step.before);
    } else if (!step.changes.empty()) {
        record(std::move(step), merge);
    }
    return result;
}

void Document::renewProofs(std::vector<Renewal> renewals) {
    std::vector<ProofChange> changes;
    for (Renewal& renewal : renewals) {
        changes.push_back({renewal.level, levelId(renewal.level), std::move(renewal.proof)});
        toggleUnnoticed(changes.back(), m_state);
    }
    // Where the file has no room for the new proofs, the old ones stay.
    const bool fits = withinLimits().has_value();
    m_renewalCount += fits ? 1 : 0;
    for (ProofChange& change : changes) {
        if (!fits) {
            toggleUnnoticed(change, m_state);
        } else if (canUndo()) {
            Step& latest = m_steps[m_done - 1];
            const std::size_t bytes = bytesOf(latest.changes.emplace_back(std::move(change)));
            latest.bytes += bytes;
            m_historyBytes += bytes;
        }
    }
    forgetOldSteps();
}

std::vector<BrickId> Document::travelTo(int stepsDone) {
    stepsDone = std::clamp(stepsDone, 0, stepCount());
    m_merging = false;
    const Step* last = nullptr;
    for (; m_done > stepsDone; --m_done) {
        Step& step = m_steps[m_done - 1];
        std::for_each(step.changes.rbegin(), step.changes.rend(), [this](Change& change) { toggle(change, m_state); });
        m_place = step.before;
        last = &step;
    }
    for (; m_done < stepsDone; ++m_done) {
        Step& step = m_steps[m_done];
        for (Change& change : step.changes)
            toggle(change, m_state);
        m_place = step.after;
        last = &step;
    }

    std::vector<BrickId> cells;
    if (last == nullptr)
        return cells;
    // A quick fix may have edited a level other than the one then shown.
    const auto* only = std::get_if<CellsChange>(&last->changes[0]);
    if (only != nullptr && std::all_of(last->changes.begin() + 1, last->changes.end(), isProofChange))
        showLevel(only->level);
    for (const Change& change : last->changes)
        collectCells(change, m_place.level, level(), cells);
    return cells;
}

void Document::markSaved() {
    m_savedState = stateId();
    m_merging = m_fileLost = false;
}

void Document::apply(Change change) {
    toggle(change, m_state);
    m_open->changes.push_back(std::move(change));
}

void Document::applyGrid(int index, int piece, const BrickGrid& grid) {
    BrickGrid& current = m_state.pack.levels[index].gridOf(piece);
    if (grid.columns() != current.columns() || grid.rows() != current.rows()) {
        if (index == m_place.level && piece == m_place.piece)
            m_place.selection = {};
        apply(GridChange{index, piece, grid});
        return;
    }

    const std::vector<BrickKey> newKeys = sortKeysOf(grid);
    const std::vector<BrickKey> oldKeys = sortKeysOf(current);
    std::vector<SortId> ownSorts(newKeys.size(), noBrick);
    const std::span<const SortId> wanted = grid.cells();
    const std::span<const SortId> present = current.cells();
    CellsChange change = {index, piece};
    for (std::uint32_t cell = 0; cell < wanted.size(); ++cell) {
        const SortId sort = wanted[cell];
        if (newKeys[sort] == oldKeys[present[cell]])
            continue;
        if (sort != noBrick && ownSorts[sort] == noBrick)
            ownSorts[sort] = current.sortOf(*grid.brickOf(sort));
        change.cells.push_back({cell, ownSorts[sort]});
    }
    change.cells.shrink_to_fit();
    if (!change.cells.empty())
        apply(std::move(change));
}

void Document::applyPiece(int index, int piece, Piece wanted) {
    applyGrid(index, piece, wanted.grid);
    if (wanted == pack().levels[index].pieces[piece])
        return;
    wanted.grid = {};
    apply(PieceDetailsChange{index, piece, std::move(wanted)});
}

void Document::applyPieces(int index, std::vector<Piece> wanted) {
    const std::vector<Piece>& present = pack().levels[index].pieces;
    // Pieces come or go just before those that are the same at the end.
    const auto sameEnd = std::mismatch(wanted.rbegin(), wanted.rend(), present.rbegin(), present.rend());
    const int paired = static_cast<int>(std::min(wanted.rend() - sameEnd.first, present.rend() - sameEnd.second));
    const int added = static_cast<int>(std::ssize(wanted) - std::ssize(present));
    for (int piece = 0; piece < paired; ++piece)
        applyPiece(index, piece, std::move(wanted[piece]));
    if (added == 0)
        return;
    PiecePresenceChange change = {index, paired, std::abs(added)};
    std::move(wanted.begin() + paired, wanted.begin() + paired + std::max(added, 0), std::back_inserter(change.pieces));
    apply(std::move(change));
    if (index != m_place.level)
        return;
    std::erase_if(m_place.alsoPicked, [paired](int other) { return other >= paired; });
    if (m_place.piece >= paired)
        m_place = {index};
}

void Document::applyDetails(int index, Level details) {
    if (details.proof != pack().levels[index].proof)
        apply(ProofChange{index, levelId(index), details.proof});
    if (details == pack().levels[index])
        return;
    details.grid = {};
    details.pieces = std::vector<Piece>();
    details.proof.reset();
    apply(LevelDetailsChange{index, std::move(details)});
}

Result<> Document::withinLimits() {
    if (levelCount() == 0)
        return fail("A pack needs at least one level.");
    return checkLimits(pack(), [this](int index) -> std::uint64_t& { return m_state.tags[index].fileBytes; });
}

void Document::record(Step step, Merge merge) {
    // A proof comes from playing. Whoever undoes to try an earlier version must be able to redo afterwards.
    const bool keepsRedo = step.changes.size() == 1 && isProofChange(step.changes[0]);
    if (keepsRedo)
        spareProofInRedo(std::get<ProofChange>(step.changes[0]).id);
    for (; canRedo() && !keepsRedo; m_steps.pop_back())
        m_historyBytes -= m_steps.back().bytes;
    if (merge == Merge::No || !m_merging || m_steps[m_done - 1].label != step.label) {
        m_steps.insert(m_steps.begin() + m_done,
                       Step{.label = std::move(step.label), .before = std::move(step.before)});
        ++m_done;
    }
    m_merging = merge == Merge::Yes;

    Step& kept = m_steps[m_done - 1];
    for (Change& change : step.changes) {
        if (kept.changes.empty() || !covers(kept.changes.back(), change))
            kept.changes.push_back(std::move(change));
    }
    kept.after = m_place;
    kept.stateId = m_state.revision;
    for (int later = m_done; later < stepCount(); ++later)
        m_steps[later].stateId = ++m_state.revision;

    m_historyBytes -= kept.bytes;
    kept.bytes = sizeof(Step) + kept.before.selection.bytes() + kept.after.selection.bytes() +
                 sizeof(int) * (kept.before.alsoPicked.size() + kept.after.alsoPicked.size());
    for (const Change& change : kept.changes)
        kept.bytes += bytesOf(change);
    m_historyBytes += kept.bytes;
    forgetOldSteps();
}

/// The steps that can be redone were made before this level got its proof, and must not take it away.
void Document::spareProofInRedo(LevelId id) {
    for (int later = stepCount() - 1; later >= m_done; --later) {
        std::erase_if(m_steps[later].changes, [id](const Change& change) {
            return isProofChange(change) && std::get<ProofChange>(change).id == id;
        });
        if (m_steps[later].changes.empty()) {
            m_historyBytes -= m_steps[later].bytes;
            m_steps.erase(m_steps.begin() + later);
        }
    }
}

void Document::forgetOldSteps() {
    while (m_done > 1 && (m_done > maxHistorySteps || m_historyBytes > maxHistoryBytes)) {
        m_firstState = m_steps.front().stateId;
        m_historyBytes -= m_steps.front().bytes;
        m_steps.pop_front();
        --m_done;
    }
}

} // namespace brickyard
