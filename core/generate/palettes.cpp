#include "core/generate/palettes.hpp"

#include "core/generate/draft.hpp"

namespace brickyard {
namespace {

/// In the order of the enum, after Any.
constexpr std::array<PaletteColors, paletteNames.size() - 1> paletteTable = {{
    {{0xf4485d, 0xfb8b3c, 0xfad143, 0x4cd681, 0x38b6f5, 0x9a72f5}, 0xffffff, 0x525d85}, // Rainbow
    {{0xffdf7e, 0xffb054, 0xfb7c55, 0xee4f7c, 0xbd48ad, 0x7f52d1}, 0xfff6e0, 0x5f4a8c}, // Sunset
    {{0xb9f6e6, 0x62e3d0, 0x2cc3dc, 0x2b9bea, 0x3b72e6, 0x5a55d6}, 0xff8e72, 0x34588c}, // Ocean
    {{0xeaf28a, 0xb5e05c, 0x74cb5a, 0x3bb273, 0x22987f, 0x1f7f86}, 0xffb347, 0x6b5e48}, // Forest
    {{0xff7eb6, 0xffa8c5, 0xffdcae, 0xa6efd3, 0x93cdff, 0xbfa2ff}, 0xfffaf0, 0x735a90}, // Candy
    {{0xfff0a0, 0xffcb47, 0xff9b2f, 0xf96a2b, 0xe23d36, 0xb02a4a}, 0x8be9fd, 0x77464c}, // Ember
    {{0xf2fbff, 0xc8eeff, 0x9ad8fb, 0x7db8f7, 0x8098f2, 0x9480e8}, 0xff9ecb, 0x48618e}, // Ice
    {{0x2ef2c5, 0x22d3f7, 0x5d8bff, 0xa95cff, 0xf046dd, 0xff4f93}, 0xf6ff54, 0x514399}, // Neon
    {{0xfaf6ea, 0xe4dcc8, 0xccc2aa, 0xb2a78f, 0x978c77, 0x7d7362}, 0xf4485d, 0x5c5953}, // Mono
}};

} // namespace

Color PaletteColors::along(int step, int steps) const {
    const int last = std::max(1, steps - 1);
    const int position = step * (static_cast<int>(ramp.size()) - 1);
    const int part = position % last;
    const Color from = Color::hex(ramp[position / last]);
    const Color to = Color::hex(ramp[position / last + (part > 0 ? 1 : 0)]);
    const auto mix = [&](int a, int b) { return static_cast<std::uint8_t>((a * (last - part) + b * part) / last); };
    return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue)};
}

const PaletteColors& colorsOf(Palette palette) {
    return paletteTable[static_cast<int>(palette) - 1];
}

void generation::colorBricks(Draft& draft, Random& random) {
    const PaletteColors& colors = colorsOf(draft.recipe.palette);
    const bool reversed = random.chance(0.35);
    const int skipped = random.below(3);

    std::vector<int> tones;
    for (const Orbit& orbit : draft.orbits) {
        if (orbit.hp > 0 && orbit.spot.role == Role::Body)
            tones.push_back(orbit.spot.tone);
    }
    std::sort(tones.begin(), tones.end());
    tones.erase(std::unique(tones.begin(), tones.end()), tones.end());
    const int toneCount = static_cast<int>(tones.size());
    // Few colours read as a design, and keep the legend short. Very few take neighbouring ones from the ramp.
    const int mostShades = draft.recipe.rows > 12 ? 11 : 8;
    const int shades = toneCount > mostShades ? (draft.recipe.rows > 12 ? 11 : 6) : toneCount;
    const int steps = shades < 3 ? 6 : shades;

    for (Orbit& orbit : draft.orbits) {
        if (orbit.hp == 0)
            continue;
        if (orbit.spot.role != Role::Body) {
            orbit.color = Color::hex(orbit.spot.role == Role::Accent ? colors.accent : colors.backdrop);
            continue;
        }
        const auto place =
            static_cast<int>(std::lower_bound(tones.begin(), tones.end(), orbit.spot.tone) - tones.begin());
        const int step = shades < 3 ? skipped + 1 + 2 * place : place * shades / toneCount;
        orbit.color = colors.along(reversed ? steps - 1 - step : step, steps);
    }
}

} // namespace brickyard
