#include "runtime/scene/pieces.hpp"

#include "core/pack/channels.hpp"
#include "runtime/scene/brick_face.hpp"
#include "runtime/scene/signs.hpp"

namespace brickyard {
namespace {

/// With more than this in a level, only wired bricks and those that are large on the canvas have their marks.
constexpr int mostShapedPieceCells = 4'096;
/// In pixels. Smaller cells are sampled, so that a thumbnail's cost follows its size.
constexpr double smallestSampledBlock = 1.5;
constexpr double outsideOpacity = 0.32;

/// One copy of a piece at one moment.
struct PlacedCopy {
    const Figure& figure;
    Pose pose;
    int whileChannel = 0;
    bool runs = false;
};

Box areaOf(const Figure& figure, const Pose& pose) {
    const Box area = boxAround(pose, figure.bounds());
    if (figure.shape() != PieceShape::Ring)
        return area;
    return overlapOf(area, grown(boxOf(pose.at, pose.at), figure.sectorOf({}).outer));
}

bool isEmpty(const Box& box) {
    return box.width() <= 0 || box.height() <= 0;
}

class PieceArtist {
public:
    PieceArtist(const Painter& painter, double gap, std::span<const Piece> pieces, DesignerMarks marks)
        : m_painter(painter), m_gap(gap), m_marks(marks) {
        std::size_t cells = 0;
        for (const Piece& piece : pieces)
            cells += piece.grid.cells().size() * piece.copies;
        const Box& all = painter.canvas.bounds();
        m_leastShapedArea = cells > mostShapedPieceCells ? all.width() * all.height() / mostShapedPieceCells : 0;
    }

    /// `faceAt(cell)` gives each cell's face, or nothing.
    template <typename FaceAt>
    void draw(const PlacedCopy& copy, FaceAt faceAt) const {
        const Figure& figure = copy.figure;
        const Camera& camera = m_painter.camera;
        // A glow reaches beyond its brick.
        const Box sight = grown(m_painter.canvas.visible(), 10 * m_painter.unit);
        if (isEmpty(overlapOf(camera.toPixels(areaOf(figure, copy.pose)), sight)))
            return;

        const Vec2 size = figure.cellSize() * camera.scale;
        const auto cellsInBlock = [](double pixels, int cells) {
            return static_cast<int>(std::clamp(std::ceil(smallestSampledBlock / pixels), 1.0, 1.0 * cells));
        };
        const Cell block = {cellsInBlock(size.x, figure.columns()), cellsInBlock(size.y, figure.rows())};
        const bool roomy = std::min(size.x, size.y) >= smallestShapedCell;
        const bool shaped = roomy && size.x * size.y >= m_leastShapedArea;
        const double gap = gapPixels(camera, figure, m_gap);
        std::optional<Outline> tagged;
        for (int row = 0; row < figure.rows(); row += block.row)
            for (int column = 0; column < figure.columns(); column += block.column) {
                const Cell last = {std::min(column + block.column, figure.columns()) - 1,
                                   std::min(row + block.row, figure.rows()) - 1};
                const std::optional<BrickFace> face = faceAt(Cell{(column + last.column) / 2, (row + last.row) / 2});
                if (!face || (face->invisible() && !m_marks.invisible))
                    continue;
                const Outline outline = outlineOf(camera, figure, copy.pose, {column, row}, last, gap);
                if (copy.whileChannel > 0 && !tagged)
                    tagged = outline;
                if (!outline.mayReach(sight))
                    continue;
                if (shaped || (roomy && face->wired()))
                    drawBrick(m_painter, outline, *face, m_marks);
                else
                    outline.draw(m_painter.canvas, {.fill = plainPaint(*face, m_marks)});
            }
        if (tagged)
            drawTag(copy, *tagged);
    }

private:
    /// The channel that drives a piece hangs from the corner of its first brick, and is lit while it runs.
    void drawTag(const PlacedCopy& copy, const Outline& brick) const {
        const double size = 11 * m_painter.unit;
        if (size < smallestShapedCell || !brick.pose)
            return;
        const Vec2 corner = Vec2{brick.box.left, brick.box.top} * (brick.round ? 0.7 : 1);
        Canvas& canvas = m_painter.canvas;
        canvas.placed({brick.pose->toBoard(brick.curved(corner))}, [&] {
            canvas.disc({}, size * 0.6, {.fill = copy.runs ? chipColor : channelInfo(copy.whileChannel).color});
            drawChannelChip(canvas, copy.whileChannel, {}, size, copy.runs);
        });
    }

    const Painter& m_painter;
    double m_gap;
    DesignerMarks m_marks;
    double m_leastShapedArea = 0;
};

/// Calls `draw()` for the board, and for a designer again for each side beyond it.
template <typename Draw>
void drawCutToBoard(const Painter& painter, const Layout& layout, DesignerMarks marks, Draw draw) {
    Canvas& canvas = painter.canvas;
    const Box board = snapped(painter.camera.toPixels(layout.board()));
    canvas.clipped(board, draw);
    if (!marks.outside)
        return;
    for (const Box& side : sidesAround(board, canvas.bounds()))
        if (!isEmpty(side))
            canvas.clipped(side, [&] { canvas.faded(outsideOpacity, draw); });
}

} // namespace

void drawPieces(const Painter& painter, const Layout& layout, double gap, std::span<const Piece> pieces,
                DesignerMarks marks, double clock) {
    if (pieces.empty())
        return;
    const PieceArtist artist(painter, gap, pieces, marks);
    std::vector<std::pair<Figure, Track>> parts;
    parts.reserve(pieces.size());
    for (const Piece& piece : pieces)
        parts.emplace_back(Figure(piece, layout.cellSize()), Track(piece));
    drawCutToBoard(painter, layout, marks, [&] {
        for (std::size_t index = 0; index < pieces.size(); ++index) {
            const Piece& piece = pieces[index];
            for (int copy = 0; copy < piece.copies; ++copy)
                artist.draw({parts[index].first, parts[index].second.poseAt(copy, clock), piece.whileChannel},
                            [&](Cell cell) { return faceOf(piece.grid.at(cell), cell.row, painter.look); });
        }
    });
}

void drawPieces(const Painter& painter, const Game& game, DesignerMarks marks, double time) {
    const Stage& stage = game.stage();
    if (stage.pieces.empty())
        return;
    const PieceArtist artist(painter, stage.rules.gridGap, stage.pieces, marks);
    drawCutToBoard(painter, stage.layout, marks, [&] {
        for (int grid = 1; grid < stage.gridCount(); ++grid) {
            const Part& part = stage.partOf(grid);
            const BrickGrid& designs = stage.gridOf(grid);
            const bool runs = part.whileChannel > 0 && game.channelOn(part.whileChannel);
            artist.draw({part.figure, game.poseOf(grid, time), part.whileChannel, runs}, [&](Cell cell) {
                return faceOf(game, designs, {cell, grid}, painter.look);
            });
        }
    });
}

std::optional<Box> areaOfPieces(std::span<const Piece> pieces, const Layout& layout, double clock) {
    std::optional<Box> all;
    for (const Piece& piece : pieces) {
        const Figure figure(piece, layout.cellSize());
        const Track track(piece);
        for (int copy = 0; copy < piece.copies; ++copy) {
            const Box area = overlapOf(areaOf(figure, track.poseAt(copy, clock)), layout.board());
            if (!isEmpty(area))
                all = joined(all.value_or(area), area);
        }
    }
    return all;
}

} // namespace brickyard
