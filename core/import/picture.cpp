#include "core/import/picture.hpp"

#include "core/import/picture_survey.hpp"
#include "core/pack/limits.hpp"

#include <algorithm>
#include <cmath>

namespace brickyard {
namespace {

/// Beyond this many squares a side, bricks are far smaller than the ball and far too many to clear.
constexpr int mostExactSquares = 48;
constexpr int usualCells = 32;
constexpr int usualColors = 16;
/// A cell's colour is voted on by up to this many pixels in each direction.
constexpr int votesAcross = 4;

struct Sampling {
    int columns;
    int rows;
    bool exact; ///< Each cell is one pixel, or one square of enlarged pixel art.
};

Sampling samplingFor(const Picture& picture, const PictureOptions& options) {
    for (const auto [across, down] : {squaresOf(picture), Squares{picture.width, picture.height}})
        if (options.columns ? across == *options.columns && down <= limits::gridSide
                            : std::max(across, down) <= mostExactSquares)
            return {across, down, true};

    const auto toSide = [](double cells) {
        return static_cast<int>(std::clamp<double>(std::round(cells), 1, limits::gridSide));
    };
    const double rowsPerColumn = options.cellAspect * picture.height / picture.width;
    const double columns = options.columns ? *options.columns : usualCells / std::max(1.0, rowsPerColumn);
    // Too many rows would have to be squeezed, so the columns give way.
    const double fitting = std::min(columns, limits::gridSide / rowsPerColumn);
    return {toSide(fitting), toSide(fitting * rowsPerColumn), false};
}

struct Vote {
    Color color;
    int cell;
};

/// Pixels of the foreground, spread evenly over each cell that is mostly foreground.
std::vector<Vote> collectVotes(const Picture& picture, const std::vector<bool>& background, const Sampling& sampling) {
    const int across = sampling.exact ? 1 : votesAcross;
    const auto pixelOf = [&](int cell, int step, int cells, int pixels) {
        return static_cast<int>((cell + (step + 0.5) / across) * pixels / cells);
    };
    std::vector<Vote> votes;
    for (int cell = 0; cell < sampling.columns * sampling.rows; ++cell) {
        const std::size_t before = votes.size();
        for (int step = 0; step < across * across; ++step) {
            const int place =
                pixelOf(cell % sampling.columns, step % across, sampling.columns, picture.width) +
                pixelOf(cell / sampling.columns, step / across, sampling.rows, picture.height) * picture.width;
            if (isOpaque(picture.pixels[place]) && !background[place])
                votes.push_back({picture.pixels[place].color, cell});
        }
        if (2 * static_cast<int>(votes.size() - before) < across * across)
            votes.resize(before);
    }
    return votes;
}

constexpr std::array<std::uint8_t Color::*, 3> colorChannels = {&Color::red, &Color::green, &Color::blue};

/// Votes that will share a colour.
struct ColorGroup {
    std::span<Vote> votes;
    double spread = 0; ///< The squared error along `widest`.
    std::uint8_t Color::*widest = &Color::red;
    double middle = 0; ///< The mean along `widest`.
    Color mean;

    explicit ColorGroup(std::span<Vote> members) : votes(members) {
        for (const auto channel : colorChannels) {
            double sum = 0;
            for (const Vote& vote : votes)
                sum += vote.color.*channel;
            const double average = sum / static_cast<double>(votes.size());
            double error = 0;
            for (const Vote& vote : votes)
                error += (vote.color.*channel - average) * (vote.color.*channel - average);
            mean.*channel = static_cast<std::uint8_t>(std::lround(average));
            if (error > spread) {
                spread = error;
                widest = channel;
                middle = average;
            }
        }
    }
};

/// Splits the most varied group until there are enough. Colours stay exact if there are no more than `colors`.
void reduceColors(std::vector<Vote>& votes, int colors) {
    const auto lessVaried = [](const ColorGroup& a, const ColorGroup& b) { return a.spread < b.spread; };
    std::vector<ColorGroup> groups = {ColorGroup(votes)};
    while (static_cast<int>(groups.size()) < colors && groups.front().spread > 0) {
        std::pop_heap(groups.begin(), groups.end(), lessVaried);
        const ColorGroup group = groups.back();
        groups.pop_back();
        const auto cut = std::partition(group.votes.begin(), group.votes.end(),
                                        [&](const Vote& vote) { return vote.color.*group.widest <= group.middle; });
        const std::size_t count = cut - group.votes.begin();
        for (const std::span<Vote> half : {group.votes.first(count), group.votes.subspan(count)}) {
            groups.emplace_back(half);
            std::push_heap(groups.begin(), groups.end(), lessVaried);
        }
    }
    for (const ColorGroup& group : groups) {
        for (Vote& vote : group.votes)
            vote.color = group.mean;
    }
}

} // namespace

BrickGrid gridFromPicture(const Picture& picture, const PictureOptions& options) {
    const Sampling sampling = samplingFor(picture, options);
    std::vector<Vote> votes = collectVotes(picture, backgroundOf(picture, options), sampling);
    if (!votes.empty() && (options.colors || !sampling.exact || picture.lossy))
        reduceColors(votes, options.colors.value_or(usualColors));

    // The commonest colour takes the cell. An average would blur edges with colours that the picture lacks.
    const auto order = [](const Vote& vote) { return static_cast<std::uint64_t>(vote.cell) << 32 | vote.color.rgb(); };
    std::sort(votes.begin(), votes.end(), [&](const Vote& a, const Vote& b) { return order(a) < order(b); });
    std::vector<std::optional<Color>> winners(sampling.columns * sampling.rows);
    std::vector<std::ptrdiff_t> mostVotes(winners.size());
    for (auto run = votes.begin(); run != votes.end();) {
        const auto end = std::find_if(run, votes.end(), [&](const Vote& vote) { return order(vote) != order(*run); });
        if (end - run > mostVotes[run->cell]) {
            mostVotes[run->cell] = end - run;
            winners[run->cell] = run->color;
        }
        run = end;
    }

    BrickGrid grid(sampling.columns, sampling.rows);
    std::transform(winners.begin(), winners.end(), grid.cells().begin(),
                   [&](const std::optional<Color>& color) { return color ? grid.sortOf({.color = color}) : noBrick; });
    return grid;
}

} // namespace brickyard
