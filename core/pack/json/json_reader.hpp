#pragma once

#include "core/pack/json/json_faults.hpp"
#include "core/pack/json/parsed_json.hpp"

namespace brickyard {

/// Walks JSON value by value. It refuses a repeated key, and nesting past the limit.
class JsonReader {
public:
    /// An item of the text, and a number of bytes into it.
    struct Place {
        std::size_t item = 0;
        std::size_t bytes = 0;
    };

    /// `text` is within the limit on a file's size, and outlives the reader. `depth` is the nesting that will surround
    /// it in a pack file.
    explicit JsonReader(std::string_view text, int depth = 0);

    /// Goes back to the start of the text.
    void rewind();
    /// Frees what was parsed. After this it can only refuse.
    void finish() { m_parsed = {}; }

    /// Calls `readMember(key)` to read each value of an object.
    template <typename ReadMember>
    void readObject(ReadMember readMember) {
        for (enter(false); nextItem();)
            readMember(m_parsed.textOf(m_path.back().key));
    }

    template <typename ReadElement>
    void readList(ReadElement readElement) {
        for (enter(true); nextItem();)
            readElement();
    }

    std::string readText();
    double readNumber();
    bool readToggle();
    /// Passes any value. With `compact`, appends it there without white space and needless escapes.
    void skipValue(std::string* compact = nullptr);
    void expectObject() const;
    void expectList(std::string_view wanted) const { expect(nextKind() == Kind::List, wanted); }

    /// Of the value that is next to be read.
    Place place() const { return {m_next}; }
    /// How many objects and lists are open.
    std::size_t depth() const { return m_path.size(); }
    /// Of the number that was read last.
    std::string_view lastSpelling() const { return m_parsed.textOf(m_next - 1); }

    [[noreturn]] void refuse(Place place, std::string cause, JsonFault::Kind kind = JsonFault::Kind::Value) const;
    /// Blames the text, number or toggle that was read last.
    [[noreturn]] void refuseValue(std::string cause) const { refuse({m_next - 1}, std::move(cause)); }
    /// Blames the key whose value is next.
    [[noreturn]] void refuseKey(std::string cause) const;

private:
    using Kind = ParsedJson::Kind;

    struct Open {
        bool inList = false;
        std::size_t number = 0;
        std::size_t key = 0;
    };

    Kind nextKind() const { return m_parsed.items[m_next].kind; }
    void expect(bool found, std::string_view wanted) const;
    void enter(bool list);
    bool nextItem();
    void checkRepeats(std::size_t firstKey);
    std::size_t offsetOf(Place place) const;
    std::vector<JsonStep> pathOf(std::size_t steps) const;

    std::string_view m_text;
    std::size_t m_maxDepth;
    ParsedJson m_parsed;
    std::size_t m_next = 0;
    std::size_t m_nextNumber = 0;
    std::vector<Open> m_path;
    std::vector<std::uint32_t> m_keys; ///< The items that are keys of every open object, outermost first.
    std::vector<std::uint32_t> m_keySlots;
};

} // namespace brickyard
