#include "editor/document/changes.hpp"

#include <algorithm>
#include <iterator>

namespace brickyard {
namespace {

Level& touchLevel(TrackedPack& state, int index) {
    state.tags[index].revision = state.revision;
    state.tags[index].fileBytes = 0;
    return state.pack.levels[index];
}

void exchange(CellsChange& change, TrackedPack& state) {
    const std::span<SortId> cells = touchLevel(state, change.level).gridOf(change.piece).cells();
    for (CellsChange::Entry& entry : change.cells)
        std::swap(cells[entry.index], entry.sort);
}

void exchange(GridChange& change, TrackedPack& state) {
    std::swap(touchLevel(state, change.level).gridOf(change.piece), change.grid);
}

void exchange(PieceDetailsChange& change, TrackedPack& state) {
    Piece& piece = touchLevel(state, change.level).pieces[change.piece];
    std::swap(piece, change.details);
    std::swap(piece.grid, change.details.grid);
}

void exchange(LevelDetailsChange& change, TrackedPack& state) {
    Level& level = touchLevel(state, change.level);
    std::swap(level, change.details);
    std::swap(level.grid, change.details.grid);
    std::swap(level.pieces, change.details.pieces);
    std::swap(level.proof, change.details.proof);
}

void exchange(ProofChange& change, TrackedPack& state) {
    std::swap(touchLevel(state, change.level).proof, change.proof);
}

void exchange(PackDetailsChange& change, TrackedPack& state) {
    std::swap(state.pack, change.details);
    std::swap(state.pack.levels, change.details.levels);
}

template <typename Item>
void exchangeRun(std::vector<Item>& all, std::vector<Item>& held, int first, int count) {
    const auto at = all.begin() + first;
    if (held.empty()) {
        held.assign(std::make_move_iterator(at), std::make_move_iterator(at + count));
        all.erase(at, at + count);
    } else {
        all.insert(at, std::make_move_iterator(held.begin()), std::make_move_iterator(held.end()));
        held = std::vector<Item>();
    }
}

void exchange(PiecePresenceChange& change, TrackedPack& state) {
    exchangeRun(touchLevel(state, change.level).pieces, change.pieces, change.first, change.count);
}

void exchange(PresenceChange& change, TrackedPack& state) {
    exchangeRun(state.pack.levels, change.levels, change.first, change.count);
    exchangeRun(state.tags, change.tags, change.first, change.count);
}

template <typename Item>
void permuteRun(std::vector<Item>& all, const OrderChange& change) {
    std::vector<Item> moved;
    moved.reserve(change.order.size());
    for (const int from : change.order)
        moved.push_back(std::move(all[change.first + from]));
    std::move(moved.begin(), moved.end(), all.begin() + change.first);
}

void exchange(OrderChange& change, TrackedPack& state) {
    permuteRun(state.pack.levels, change);
    permuteRun(state.tags, change);
    std::vector<int> inverse(change.order.size());
    for (int place = 0; place < std::ssize(inverse); ++place)
        inverse[change.order[place]] = place;
    change.order = std::move(inverse);
}

std::size_t heldBytes(const BrickGrid& grid) {
    return grid.cells().size_bytes() + grid.legend().size_bytes();
}

std::size_t heldBytes(const std::optional<Proof>& proof) {
    return proof ? proof->replay.size() : 0;
}

std::size_t heldBytes(const Piece& piece) {
    std::size_t bytes = heldBytes(piece.grid) + piece.name.size();
    for (const Motion& motion : piece.motion)
        bytes += sizeof(Motion) + motion.points.size() * sizeof(Vec2);
    return bytes;
}

std::size_t heldBytes(const std::vector<Piece>& pieces) {
    std::size_t bytes = 0;
    for (const Piece& piece : pieces)
        bytes += sizeof(Piece) + heldBytes(piece);
    return bytes;
}

std::size_t heldBytes(const Level& level) {
    return heldBytes(level.grid) + heldBytes(level.pieces) + heldBytes(level.proof) + level.notes.size() +
           level.meta.size();
}

std::size_t heldBytes(const PieceDetailsChange& change) {
    return heldBytes(change.details);
}

std::size_t heldBytes(const PiecePresenceChange& change) {
    return heldBytes(change.pieces);
}

std::size_t heldBytes(const CellsChange& change) {
    return change.cells.size() * sizeof(CellsChange::Entry);
}

std::size_t heldBytes(const GridChange& change) {
    return heldBytes(change.grid);
}

std::size_t heldBytes(const LevelDetailsChange& change) {
    return heldBytes(change.details);
}

std::size_t heldBytes(const ProofChange& change) {
    return heldBytes(change.proof);
}

std::size_t heldBytes(const PackDetailsChange& change) {
    return change.details.notes.size() + change.details.meta.size();
}

std::size_t heldBytes(const PresenceChange& change) {
    std::size_t bytes = 0;
    for (const Level& level : change.levels)
        bytes += sizeof(Level) + heldBytes(level);
    return bytes;
}

std::size_t heldBytes(const OrderChange& change) {
    return change.order.size() * sizeof(int);
}

} // namespace

void toggle(Change& change, TrackedPack& state) {
    ++state.revision;
    std::visit([&](auto& which) { exchange(which, state); }, change);
}

void toggleUnnoticed(ProofChange& change, TrackedPack& state) {
    std::swap(state.pack.levels[change.level].proof, change.proof);
    state.tags[change.level].fileBytes = 0;
}

std::size_t bytesOf(const Change& change) {
    return sizeof(Change) + std::visit([](const auto& which) { return heldBytes(which); }, change);
}

} // namespace brickyard
