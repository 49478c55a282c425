#include "runtime/player/flow/record_key.hpp"

#include "core/base/codec.hpp"

namespace brickyard {
namespace {

constexpr std::string_view keyMark = "game-";

struct KeyWriter {
    void number(std::uint64_t value) { appendVarint(bytes, value); }
    void byte(std::uint8_t value) { bytes += static_cast<char>(value); }
    template <typename List>
    void length(const List& list) {
        number(list.size());
    }

    std::string bytes;
};

struct KeyReader {
    template <typename Number>
    void number(Number& value) {
        const std::optional<std::uint64_t> taken = takeVarint(bytes);
        whole &= taken.has_value();
        value = static_cast<Number>(taken.value_or(0));
    }
    void byte(std::uint8_t& value) {
        whole &= !bytes.empty();
        if (!whole)
            return;
        value = static_cast<std::uint8_t>(bytes.front());
        bytes.remove_prefix(1);
    }
    template <typename List>
    void length(List& list) {
        std::uint64_t count = 0;
        number(count);
        whole &= count <= bytes.size();
        list.resize(whole ? count : 0);
    }

    std::string_view bytes;
    bool whole = true;
};

/// The one layout, for writing and for reading.
template <typename Coder, typename Key>
void codeKey(Coder& coder, Key& key) {
    for (auto* hash : {&key.game.id, &key.game.title, &key.game.author, &key.game.preset, &key.game.endless})
        coder.number(*hash);
    coder.length(key.editions);
    for (auto& edition : key.editions)
        coder.number(edition);
    for (auto* levels : {&key.game.levels, &key.retired}) {
        coder.length(*levels);
        for (auto& level : *levels) {
            coder.number(level.content);
            coder.number(level.bricks);
            coder.number(level.name);
            coder.number(level.recipe);
            for (auto& byte : level.sketch)
                coder.byte(byte);
        }
    }
}

} // namespace

std::string spellKey(const RecordKey& key) {
    KeyWriter writer;
    codeKey(writer, key);
    return std::string(keyMark) + toBase64Url(writer.bytes);
}

std::optional<RecordKey> readKey(std::string_view text) {
    const auto bytes = text.starts_with(keyMark) ? fromBase64Url(text.substr(keyMark.size())) : std::nullopt;
    if (!bytes)
        return std::nullopt;
    KeyReader reader{*bytes};
    RecordKey key;
    codeKey(reader, key);
    return reader.whole && reader.bytes.empty() ? std::optional(std::move(key)) : std::nullopt;
}

} // namespace brickyard
