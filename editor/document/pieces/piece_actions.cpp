#include "editor/document/pieces/piece_commands.hpp"

#include "editor/document/commands/commands.hpp"
#include "editor/document/icons.hpp"
#include "editor/document/pieces/motion_presets.hpp"

namespace brickyard {
namespace {

bool hasPieceInHand(const Editor& editor) {
    return editor.editedPiece() >= 0;
}

const Piece& pieceInHand(const Editor& editor) {
    return editor.level().pieces[editor.editedPiece()];
}

bool holdsMovingPiece(const Editor& editor) {
    return hasPieceInHand(editor) && !pieceInHand(editor).motion.empty();
}

void duplicatePiece(Editor& editor) {
    std::vector<Piece> copies = pickedGroup(editor);
    const Vec2 cell = editor.layout().cellSize();
    for (Piece& copy : copies)
        copy.at = copy.at + cell;
    addPieces(editor, "Duplicate Piece", std::move(copies));
}

void addMirrorImage(Editor& editor) {
    std::vector<Piece> images = pickedGroup(editor);
    const double middle = editor.layout().width / 2;
    for (Piece& image : images)
        image = mirroredAcross(image, middle);
    addPieces(editor, "Mirror Piece", std::move(images));
}

void addLifeActions(ActionRegistry& actions) {
    actions.add({.id = "piece.make",
                 .label = "Make Piece",
                 .menu = "Piece",
                 .shortcut = "P",
                 .icon = icon::piece,
                 .help = "Lifts the selected bricks into a piece, which can turn and move.",
                 .run = makePiece});
    actions.add({.id = "piece.put-back",
                 .label = "Put Back in the Grid",
                 .menu = "Piece",
                 .shortcut = "Shift+P",
                 .icon = icon::grid,
                 .help = "Each brick goes into the level's cell under it.",
                 .enabled = hasPieceInHand,
                 .run = putPieceBack});
    actions.add({.id = "piece.duplicate",
                 .label = "Duplicate Piece",
                 .menu = "Piece/copies",
                 .shortcut = "Ctrl+D",
                 .icon = icon::copy,
                 .enabled = hasPieceInHand,
                 .run = duplicatePiece});
    actions.add({.id = "piece.mirror",
                 .label = "Add Mirror Image",
                 .menu = "Piece/copies",
                 .shortcut = "Shift+M",
                 .icon = icon::mirror,
                 .help = "A copy on the other side of the board, which moves as in a mirror.",
                 .enabled = hasPieceInHand,
                 .run = addMirrorImage});
    actions.add({.id = "piece.delete",
                 .label = "Delete Piece",
                 .menu = "Piece/copies",
                 .shortcut = "Delete",
                 .otherShortcut = "Backspace",
                 .icon = icon::remove,
                 .enabled = holdsPiece,
                 .run = [](Editor& e) { deletePickedPieces(e, "Delete Piece"); }});
}

void addPickingActions(ActionRegistry& actions) {
    const auto pickNext = [](Editor& e) {
        e.pickPiece({(e.editedPiece() + 1) % static_cast<int>(e.level().pieces.size())});
    };
    actions.add({.id = "piece.next",
                 .label = "Next Piece",
                 .menu = "Select/pieces",
                 .shortcut = "Q",
                 .repeats = true,
                 .enabled = [](const Editor& e) { return !e.level().pieces.empty(); },
                 .run = pickNext});
    actions.add({.id = "piece.leave",
                 .label = "Leave the Piece",
                 .menu = "Select/pieces",
                 .shortcut = "Escape",
                 .icon = icon::close,
                 .help = "Back to the level's own grid.",
                 .enabled = holdsPiece,
                 .run = [](Editor& e) { e.pickPiece({}); }});
}

void addPieceNudges(ActionRegistry& actions) {
    const auto addNudge = [&](const char* name, const std::string& direction, Vec2 way) {
        for (const bool far : {false, true}) {
            const auto nudge = [way, far](Editor& e) {
                const Vec2 step = far ? e.layout().cellSize() : Vec2{1, 1};
                changePickedPieces(e, "Move Piece", [&](Piece& piece) {
                    piece.at = piece.at + Vec2{way.x * step.x, way.y * step.y};
                });
            };
            actions.add({.id = fmt::format("piece.{}-{}", far ? "step" : "nudge", name),
                         .label = far ? fmt::format("Move Piece a Cell {}", direction) : "Nudge Piece " + direction,
                         .shortcut = far ? "Shift+" + direction : direction,
                         .repeats = true,
                         .enabled = holdsPiece,
                         .run = nudge});
        }
    };
    addNudge("left", "Left", {-1, 0});
    addNudge("right", "Right", {1, 0});
    addNudge("up", "Up", {0, -1});
    addNudge("down", "Down", {0, 1});

    const auto addTurn = [&](const char* id, const char* label, const char* shortcut, const char* symbol, double by) {
        actions.add({.id = id,
                     .label = label,
                     .menu = "Piece/copies",
                     .shortcut = shortcut,
                     .icon = symbol,
                     .repeats = true,
                     .enabled = hasPieceInHand,
                     .run = [by](Editor& e) {
                         changePiece(e, "Turn Piece",
                                     [by](Piece& piece) { piece.angle = plainAngle(piece.angle + by); });
                     }});
    };
    addTurn("piece.turn-left", "Turn 15° Left", ",", icon::rotateLeft, -15);
    addTurn("piece.turn-right", "Turn 15° Right", ".", icon::rotateRight, 15);
}

void givePreset(Editor& editor, const MotionPreset& preset) {
    const Layout layout = editor.layout();
    const Piece before = pieceInHand(editor);
    if (!changePiece(editor, preset.label, [&](Piece& piece) { piece = withPreset(piece, preset, layout); }))
        return;
    if (const std::string_view notice = noticeOfFitting(before, pieceInHand(editor), layout); !notice.empty())
        editor.notify(std::string(notice));
    editor.arrangement().setClock(0);
    editor.playsMotion() = true;
}

void addMotionActions(ActionRegistry& actions) {
    for (const MotionPreset& preset : motionPresets) {
        actions.add({.id = preset.actionId(),
                     .label = std::string(preset.label),
                     .menu = "Piece/presets",
                     .icon = std::string(preset.icon),
                     .help = std::string(preset.help),
                     .enabled = hasPieceInHand,
                     .run = [&preset](Editor& e) { givePreset(e, preset); }});
    }
    for (std::size_t kind = 0; kind < motionKindNames.size(); ++kind) {
        const auto add = [kind](Editor& e) {
            const Motion motion = usualMotion(static_cast<MotionKind>(kind), e.layout());
            changePiece(e, "Add Motion", [&](Piece& piece) { piece.motion.push_back(motion); });
        };
        actions.add({.id = fmt::format("motion.add-{}", motionKindNames[kind]),
                     .label = fmt::format("Add Motion: {}", motionKindNames[kind]),
                     .help = "On top of those that the piece has.",
                     .enabled = hasPieceInHand,
                     .run = add});
    }

    const auto addPace = [&](const char* id, const char* label, const char* symbol, double factor) {
        const auto pace = [factor](Piece& piece) {
            for (Motion& motion : piece.motion) {
                motion.seconds *= factor;
                motion.pause *= std::abs(factor);
            }
        };
        actions.add({.id = id,
                     .label = label,
                     .menu = "Piece/pace",
                     .icon = symbol,
                     .help = "Changes all of the piece's motions alike.",
                     .enabled = holdsMovingPiece,
                     .run = [=](Editor& e) { changePiece(e, label, pace); }});
    };
    addPace("motion.slower", "Slow Piece Down", icon::slow, 1.25);
    addPace("motion.faster", "Speed Piece Up", icon::forward, 0.8);
    addPace("motion.reverse", "Reverse Motion", icon::flipColumns, -1);
    const auto stop = [](Piece& piece) {
        piece.motion.clear();
        piece.copies = 1;
        piece.whileChannel = 0;
    };
    actions.add({.id = "motion.none",
                 .label = "Stand Still",
                 .menu = "Piece/pace",
                 .icon = icon::stop,
                 .help = "Takes away the piece's motions and copies.",
                 .enabled = holdsMovingPiece,
                 .run = [stop](Editor& e) { changePiece(e, "Stand Still", stop); }});
}

} // namespace

void addPieceActions(ActionRegistry& actions) {
    addLifeActions(actions);
    addPickingActions(actions);
    addPieceNudges(actions);
    addMotionActions(actions);
}

} // namespace brickyard
