#pragma once

#include "core/pack/json/json_tokens.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace brickyard {

/// One step from the top of a document towards a value.
struct JsonStep {
    bool inList = false;
    std::size_t number = 0; ///< Of the element or member, from 1; 0 before the first.
    std::string key;
};

/// Thrown by a JsonReader, and caught by the function that made it.
struct JsonFault {
    enum class Kind : std::uint8_t { Syntax, Limit, Value };

    Kind kind = Kind::Value;
    std::size_t offset = 0;
    std::string cause;
    std::vector<JsonStep> path;
};

/// Walks JSON value by value, and builds no tree.
/// It refuses a repeated key, and nesting past the limit.
class JsonReader {
public:
    /// `text` is within the limit on a file's size, and outlives the reader. `depth` is the nesting that will surround
    /// it in a pack file.
    explicit JsonReader(std::string_view text, int depth = 0);

    /// Goes back to the start of the text.
    void rewind();

    /// Calls `readMember(key)` to read each value of an object. The key lasts until the next one is read.
    template <typename ReadMember>
    void readObject(ReadMember readMember) {
        std::string buffer;
        for (enter(false); nextItem();)
            readMember(decodeJsonText(m_text, m_path.back().key, buffer));
    }

    template <typename ReadElement>
    void readList(ReadElement readElement) {
        for (enter(true); nextItem();)
            readElement();
    }

    std::string readText();
    double readNumber();
    bool readToggle();
    /// Passes any value, and returns its spelling.
    std::string_view skipValue();
    void expectObject() const;
    void expectEnd() const;

    /// Where the value that is next to be read starts.
    std::size_t offset() const { return m_next.start; }
    /// The spelling of the text, number or toggle that was read last.
    std::string_view lastSpelling() const { return m_last.spellingIn(m_text); }

    [[noreturn]] void refuse(std::size_t offset, std::string cause,
                             JsonFault::Kind kind = JsonFault::Kind::Value) const;
    /// Blames the text, number or toggle that was read last.
    [[noreturn]] void refuseValue(std::string cause) const;
    /// Blames the key whose value is next.
    [[noreturn]] void refuseKey(std::string cause) const;

private:
    /// A JsonStep whose key is yet to be decoded.
    struct Open {
        bool inList = false;
        std::size_t number = 0;
        JsonToken key;
    };

    struct KeyMark {
        std::uint32_t hash;
        JsonToken key;
    };

    void advance();
    /// Whether `separator` stands between the last token and the next.
    bool passed(char separator) const;
    void enter(bool list);
    bool nextItem();
    void leave();
    std::vector<JsonStep> pathOf(std::size_t steps) const;
    void checkRepeats(std::size_t firstMark);
    [[noreturn]] void refuseType(std::string_view wanted) const;
    [[noreturn]] void refuseSyntax(std::string_view wanted) const;

    std::string_view m_text;
    std::size_t m_maxDepth;
    std::deque<JsonToken> m_tokens; ///< From the next on, so that memory passes to what is read.
    JsonToken m_last;
    JsonToken m_next;
    std::vector<Open> m_path;
    std::string m_buffer;
    std::vector<KeyMark> m_keys; ///< Of every open object, outermost first.
    std::vector<std::uint32_t> m_keySlots;
};

/// "line 3, column 7". Any kind of line end counts, and columns count characters.
std::string lineAndColumn(std::string_view text, std::size_t offset);

} // namespace brickyard
