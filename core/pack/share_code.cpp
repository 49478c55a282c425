#include "core/pack/share_code.hpp"

#include "core/base/codec.hpp"
#include "core/base/deflate.hpp"
#include "core/base/text.hpp"
#include "core/pack/code_digits.hpp"
#include "core/pack/limits.hpp"
#include "core/pack/pack_json.hpp"
#include "core/pack/pack_limits.hpp"

#include <algorithm>
#include <charconv>
#include <set>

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

tl::unexpected<Error> cutCode() {
    return fail("the share code is cut short. Copy all of it, to its very end.");
}

tl::unexpected<Error> damagedCode() {
    return fail("the share code is damaged: it is not as it was made. Copy it again.");
}

/// A place where a code may start.
struct FoundCode {
    int version;
    std::size_t body; ///< Where its digits start. Only its length says where they end.
};

/// A sentence may mention a code, and a link may show a shortened one before the whole.
std::vector<FoundCode> findCodes(std::string_view digits) {
    constexpr std::size_t mostTried = 16;
    std::vector<FoundCode> found;
    const char* end = digits.data() + digits.size();
    for (std::size_t at = 0; at < digits.size() && found.size() < mostTried; ++at) {
        if ((digits[at] != 'b' && digits[at] != 'B') ||
            !equalsIgnoringCase(digits.substr(at, codeMark.size()), codeMark))
            continue;
        int version = 0;
        const char* dash = std::from_chars(digits.data() + at + codeMark.size(), end, version).ptr;
        if (version > 0 && (dash == end || *dash == '-'))
            found.push_back({version, std::min<std::size_t>(dash + 1 - digits.data(), digits.size())});
    }
    return found;
}

Result<std::string> packedText(const CodeDigits& text, const FoundCode& code) {
    if (code.version > codeVersion)
        return fail("the share code's version {} is newer than this Brickyard. Update Brickyard to open it.",
                    code.version);
    std::string_view body = std::string_view(text.digits).substr(code.body);
    body = body.substr(0, body.find(CodeDigits::ellipsis));

    // Whole groups of four digits can be read wherever the code is cut.
    const std::string start = *fromBase64Url(body.substr(0, std::min<std::size_t>(body.size() / 4 * 4, 16)));
    std::string_view afterHeader = start;
    const std::optional<std::uint64_t> length = takeVarint(afterHeader);
    const std::optional<std::uint64_t> checksum = takeVarint(afterHeader);
    const std::size_t headerSize = start.size() - afterHeader.size();
    if (!length || !checksum || *length > body.size() * 3 / 4 - headerSize)
        return cutCode();

    const std::size_t digitCount = ((headerSize + *length) * 4 + 2) / 3;
    std::optional<std::string> bytes = fromBase64Url(body.substr(0, digitCount));
    if (!bytes || crc32Of(bytes->erase(0, headerSize)) != *checksum || text.wordGoesOnAt(code.body + digitCount))
        return damagedCode();
    return std::move(*bytes);
}

/// A chat log puts a time and a name in front of each line.
std::string lastWordsOf(std::string_view text) {
    std::string words;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
        text.remove_prefix(line.size());
        words.append(trimmed(line).substr(trimmed(line).find_last_of(" \t") + 1)) += '\n';
    }
    return words;
}

Result<std::string> onlyWholeCode(std::string_view text) {
    Error fault = fail("this is not a share code: one starts with \"{}{}-\"", codeMark, codeVersion).value();
    std::set<std::string> whole;
    const auto finds = [&](std::string_view reading, LongDashes dashes) {
        const CodeDigits digits = codeDigitsOf(reading, dashes);
        if (!digits.digits.empty() && codeMark.starts_with(digits.digits))
            fault = cutCode().value();
        for (const FoundCode& code : findCodes(digits.digits)) {
            if (Result<std::string> packed = packedText(digits, code))
                whole.insert(std::move(*packed));
            else
                fault = packed.error();
        }
        return !whole.empty();
    };
    // The last reading's fault is the one that is told, so that is of the whole text.
    if (!finds(text, LongDashes::AsInWordProcessors) && !finds(lastWordsOf(text), LongDashes::AsInWordProcessors) &&
        !finds(text, LongDashes::AsInTex))
        return tl::unexpected(fault);
    if (whole.size() > 1)
        return fail("there are {} different share codes here. Copy one at a time.", whole.size());
    return std::move(whole.extract(whole.begin()).value());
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
    level.notes = level.meta = "";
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
    return onlyWholeCode(text).and_then([](const std::string& packed) -> Result<Pack> {
        const auto json = inflateBytes(packed, limits::fileBytes, codeDictionary);
        if (json)
            return parsePack(*json, "the pack in the share code");
        if (json.error() == InflateFault::Damaged)
            return damagedCode();
        return fail("the share code is refused: {}", checkFileSize(limits::fileBytes + 1).error().message);
    });
}

bool looksLikeShareCode(std::string_view text) {
    // A pack may have a code in its notes.
    return !trimmed(withoutByteOrderMark(text)).starts_with('{') &&
           !findCodes(codeDigitsOf(text, LongDashes::AsInWordProcessors).digits).empty();
}

} // namespace brickyard
