#include "runtime/player/screens/card_grid.hpp"

#include "runtime/draw/text_block.hpp"
#include "runtime/scene/bricks.hpp"

namespace brickyard {
namespace {

// In page units.
constexpr double narrowestCard = 164;
constexpr double cardGap = 14;
constexpr double shortestLabel = 36;
constexpr double cardPadding = 20; ///< Above, between and below the picture and the label.
constexpr double widestGrid = 900;

constexpr int mostTitleLines = 5;

/// The bricks, in their true proportions, on the board's colour.
void drawLevelPicture(const Page& page, const Box& box, const Pack& pack, int place) {
    const Level& level = pack.levels[place];
    const Look& look = lookFor(pack, level);
    page.canvas.shape(box, {.fill = mix(look.colors.board, look.colors.surround, 0.5), .corner = page.corner(5)});
    drawBricksWithin(page.canvas, grown(box, -7 * page.unit), level, rulesFor(pack, level, place), {look});
}

TextBlock labelOf(const Page& page, double cardWidth, const Card& card) {
    const double width = cardWidth - 20 * page.unit;
    const double size = (page.canvas.textWidth(card.title, 13.5 * page.unit) > width ? 12 : 13.5) * page.unit;
    TextBlock label(page.canvas, width, Align::Left);
    label.add(card.title, size, page.colors.text, mostTitleLines);
    label.add(card.detail, 10.5 * page.unit, card.progress == 1 ? page.colors.accent : page.colors.faintText, 2);
    return label;
}

void drawCard(const Page& page, const Box& box, double pictureHeight, const Card& card, bool chosen) {
    const double unit = page.unit;
    page.panel(box, 1, chosen);
    const TextBlock label = labelOf(page, box.width(), card);
    Box picture = snapped(grown(box, -6 * unit));
    // Words that no room was made for take it from the picture.
    picture.bottom =
        picture.top + std::round(std::min(pictureHeight, box.height() - label.height() - cardPadding * unit));
    label.draw({box.left + 10 * unit, picture.bottom + 7 * unit});
    if (picture.height() < 20 * unit)
        return;
    if (card.pack)
        drawLevelPicture(page, picture, *card.pack, card.place);
    else
        page.canvas.text("!", picture.center(), {24 * unit, page.colors.faintText, Align::Center});
    if (card.progress > 0)
        page.canvas.shape(
            {picture.left, picture.bottom - 2.5 * unit, picture.left + picture.width() * card.progress, picture.bottom},
            {.fill = page.colors.accent, .corner = page.corner(2)});
}

} // namespace

void CardGrid::measure(const Page& page) {
    const Box body = page.body();
    m_backButton = page.backButton();
    m_gap = cardGap * page.unit;
    const double width = std::min(body.width(), widestGrid * page.unit) - m_gap;
    m_columns = std::max(1, static_cast<int>(width / (narrowestCard * page.unit)));
    m_pitch.x = width / m_columns;
    double labelHeight = shortestLabel * page.unit;
    for (const int index : wordiestCards())
        labelHeight = std::max(labelHeight, labelOf(page, m_pitch.x - m_gap, cardAt(index)).height());
    m_pictureHeight = m_pitch.x * 0.5;
    m_pitch.y = m_pictureHeight + labelHeight + cardPadding * page.unit + m_gap;
    m_left = body.center().x - (width - m_gap) / 2;

    const int rows = (m_count + m_columns - 1) / m_columns;
    m_scroller.fit(page, body, rows * m_pitch.y + m_gap);
    if (!std::exchange(m_measured, true))
        revealChosen();
}

void CardGrid::revealChosen() {
    const int row = m_chosen / m_columns;
    m_scroller.reveal(row * m_pitch.y, (row + 1) * m_pitch.y + m_gap);
}

Box CardGrid::boxOf(int index) const {
    const int row = index / m_columns;
    const Vec2 corner = {m_left + index % m_columns * m_pitch.x,
                         m_scroller.view().top + m_gap - m_scroller.offset() + row * m_pitch.y};
    return {corner.x, corner.y, corner.x + m_pitch.x - m_gap, corner.y + m_pitch.y - m_gap};
}

std::pair<int, int> CardGrid::inView() const {
    const auto firstRow = static_cast<int>(m_scroller.offset() / m_pitch.y);
    const auto lastRow = static_cast<int>((m_scroller.offset() + m_scroller.view().height() - m_gap) / m_pitch.y);
    return {firstRow * m_columns, std::min(m_count, (lastRow + 1) * m_columns)};
}

std::optional<int> CardGrid::indexAt(Vec2 pixel) const {
    const auto [first, end] = inView();
    for (int index = first; index < end && hits(m_scroller.view(), pixel); ++index)
        if (hits(boxOf(index), pixel))
            return index;
    return std::nullopt;
}

int CardGrid::stepFor(PlayerKey key) const {
    if (key == PlayerKey::Left || key == PlayerKey::Right)
        return key == PlayerKey::Left ? -1 : 1;
    if (key == PlayerKey::Up || key == PlayerKey::Down)
        return key == PlayerKey::Up ? -m_columns : m_columns;
    const int rowsInView = std::max(1, static_cast<int>(m_scroller.view().height() / m_pitch.y));
    const int step = key == PlayerKey::Home || key == PlayerKey::End ? m_count : rowsInView * m_columns;
    return turnsBack(key) ? -step : step;
}

void CardGrid::press(PlayerKey key) {
    if (key == PlayerKey::Escape || m_count == 0) {
        m_player.pop();
    } else if (isArrow(key) || turnsPages(key)) {
        const int step = stepFor(key);
        m_chosen = std::clamp(m_chosen + step, 0, m_count - 1);
        if (turnsPages(key))
            m_scroller.move(step * m_pitch.y / m_columns);
        revealChosen();
        m_player.sound().play({Tone::MenuMove});
    } else {
        m_player.sound().play({Tone::MenuPick});
        pick(m_chosen);
    }
}

void CardGrid::pointAt(Vec2 pixel) {
    m_chosen = indexAt(pixel).value_or(m_chosen);
}

void CardGrid::click(Vec2 pixel) {
    if (hits(m_backButton, pixel)) {
        m_player.pop();
    } else if (const std::optional<int> index = indexAt(pixel)) {
        m_chosen = *index;
        press(PlayerKey::Enter);
    }
}

void CardGrid::draw(Canvas& canvas) {
    const Page page(canvas, m_player.look());
    page.background();
    measure(page);
    const auto [first, end] = inView();
    for (int index = first; index < end; ++index)
        drawCard(page, boxOf(index), m_pictureHeight, cardAt(index), index == m_chosen);
    m_scroller.drawBar(page);
    drawHeading(page);
}

} // namespace brickyard
