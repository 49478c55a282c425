#include "core/pack/share_code.hpp"

#include "core/base/codec.hpp"
#include "core/base/deflate.hpp"
#include "core/base/text.hpp"
#include "core/pack/limits.hpp"
#include "core/pack/pack_json.hpp"
#include "core/pack/pack_limits.hpp"

#include <algorithm>
#include <charconv>

// A code is "brickyard1-" and then, in base64url: the length of the packed text as a varint, its CRC-32 as a varint,
// and the pack's canonical text, deflated. The length tells a code that is cut from one that is changed.

namespace brickyard {
namespace {

constexpr std::string_view codeMark = "brickyard";
constexpr int codeVersion = 1;

/// Part of the format: a change makes every existing code unreadable.
constexpr std::string_view codeDictionary = R"(piercing explosive-ball extra-ball extra-life points-1000 sticky floor
"kind": "regenerating", "kind": "growing", "kind": "hidden", "kind": "chaos", "kind": "stone", "kind": "explosive",
"preset": "lbreakout" "arcade" "streak" "mini" "theme": "dither", "theme": "flat", "theme": "neon", "points": 100 },
    "lives": 5,
    "paddle": { "width": 60 },
    "drops": { "chance": 0.2, "weights": { "wide": 1, "slow": 1, "laser": 1 } }
  "endless": { "seed": 1 }
      "notes": "",
      "generator": { "version": 1, "seed": 1, "family": "", "columns": 14, "rows": 8, "density": 0.8, "maxHp": 3,
"symmetry": "both", "palette": "", "steel": 0.1, "powerUps": 0.1, "level": 4 },
{
  "format": "brickyard-pack",
  "version": 1,
  "id": "",
  "title": "Untitled",
  "author": "",
  "rules": {
    "preset": "classic"
  },
  "levels": [
    {
      "name": "Level 1",
      "author": "",
      "rules": {
        "ball": { "speed": 220 }
      },
      "legend": {
        "#": { "kind": "steel" },
        "a": { "hp": 1, "color": "#ef4444", "drop": "multiball" },
        "b": { "hp": 2, "color": "#f59e0b", "drop": "wide" },
        "c": { "hp": 3, "color": "#10b981" },
        "d": { "hp": 1, "color": "#3b82f6" }
      },
      "rows": [
        "..............",
        "........."
      ]
    }
  ]
}
)";

/// A chat message may bring no-break and zero-width spaces, as well as line breaks.
std::string withoutSpaces(std::string_view text) {
    constexpr std::array<std::string_view, 4> invisible = {"\u00A0", "\u00AD", "\u200B", "\uFEFF"};
    std::string kept;
    kept.reserve(text.size());
    while (!text.empty()) {
        std::size_t skip = isWhiteSpace(text[0]) ? 1 : 0;
        for (const std::string_view space : invisible) {
            if (text[0] == space[0] && text.starts_with(space))
                skip = space.size();
        }
        if (skip == 0)
            kept += text[0];
        text.remove_prefix(std::max<std::size_t>(skip, 1));
    }
    return kept;
}

tl::unexpected<Error> cutCode() {
    return fail("the share code is cut short. Copy all of it, to its very end.");
}

tl::unexpected<Error> damagedCode() {
    return fail("the share code is damaged: it is not as it was made. Copy it again.");
}

/// What follows the mark and the version.
Result<std::string_view> codeBody(std::string_view code) {
    if (!code.empty() && codeMark.starts_with(code))
        return cutCode();
    if (!looksLikeShareCode(code))
        return fail("this is not a share code: one starts with \"{}{}-\"", codeMark, codeVersion);
    const char* end = code.data() + code.size();
    int version = 0;
    const char* dash = std::from_chars(code.data() + codeMark.size(), end, version).ptr;
    if (dash == end)
        return cutCode();
    if (*dash != '-' || version < 1)
        return damagedCode();
    if (version > codeVersion)
        return fail("the share code's version {} is newer than this Brickyard. Update Brickyard to open it.", version);
    return code.substr(dash + 1 - code.data());
}

Result<std::string> packedText(std::string_view body) {
    if (const auto odd = std::find_if_not(body.begin(), body.end(), isBase64Url); odd != body.end()) {
        const std::string_view rest = body.substr(odd - body.begin());
        if (rest.starts_with("...") || rest.starts_with("…"))
            return cutCode();
        return fail("the share code is damaged: {} is no part of one. Copy it again.", inQuotes(rest));
    }

    // Whole groups of four digits can be read wherever the code is cut.
    const std::string start = *fromBase64Url(body.substr(0, std::min<std::size_t>(body.size() / 4 * 4, 16)));
    std::string_view afterHeader = start;
    const std::optional<std::uint64_t> length = takeVarint(afterHeader);
    const std::optional<std::uint64_t> checksum = takeVarint(afterHeader);
    const std::size_t headerSize = start.size() - afterHeader.size();
    if (!length || !checksum || *length > body.size() * 3 / 4 - headerSize)
        return cutCode();

    std::optional<std::string> bytes = fromBase64Url(body);
    if (!bytes || bytes->erase(0, headerSize).size() != *length || crc32Of(*bytes) != *checksum)
        return damagedCode();
    return std::move(*bytes);
}

} // namespace

Pack packOfLevel(const Pack& pack, int index) {
    return packOfLevel(pack, pack.levels[index], index);
}

Pack packOfLevel(const Pack& pack, const Level& placed, int index) {
    // With the pack's id or title, scores of this one level would be taken for the pack's.
    Pack lone = {.author = pack.author, .theme = pack.theme, .rules = pack.rules, .levels = {placed}};
    Level& level = lone.levels.front();
    lone.title = level.name;
    level.proof.reset();
    level.rules.set("ball.speed", rulesFor(pack, placed, index).ballSpeed);
    return lone;
}

std::string toShareCode(const Pack& pack) {
    const std::string packed = deflateBytes(formatPack(pack), codeDictionary);
    std::string bytes;
    appendVarint(bytes, packed.size());
    appendVarint(bytes, crc32Of(packed));
    return fmt::format("{}{}-{}", codeMark, codeVersion, toBase64Url(bytes + packed));
}

Result<Pack> fromShareCode(std::string_view text) {
    const std::string code = withoutSpaces(text);
    return codeBody(code).and_then(packedText).and_then([](const std::string& packed) -> Result<Pack> {
        const auto json = inflateBytes(packed, limits::fileBytes, codeDictionary);
        if (json)
            return parsePack(*json, "the pack in the share code");
        if (json.error() == InflateFault::Damaged)
            return damagedCode();
        return fail("the share code is refused: {}", checkFileSize(limits::fileBytes + 1).error().message);
    });
}

bool looksLikeShareCode(std::string_view text) {
    const std::string start = withoutSpaces(trimmed(text).substr(0, 64));
    return start.starts_with(codeMark) && start.find_first_of("0123456789") == codeMark.size();
}

} // namespace brickyard
