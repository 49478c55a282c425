#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace brickyard {

/// Lays out JSON for people and for diffs: each object or list either on one line, or one item a line.
class JsonWriter {
public:
    enum class Layout : std::uint8_t { Lines, OneLine };

    /// `writeItems` writes a key and a value for each member. Whatever is inside one line stays on it.
    template <typename WriteItems>
    void object(Layout layout, WriteItems writeItems) {
        open('{', layout);
        writeItems();
        close('}');
    }

    template <typename WriteItems>
    void list(Layout layout, WriteItems writeItems) {
        open('[', layout);
        writeItems();
        close(']');
    }

    /// Starts a member of an object.
    JsonWriter& key(std::string_view name);
    /// Starts an element of a list.
    JsonWriter& element();

    void text(std::string_view text);
    /// In the fewest digits that read back the same, whatever the locale.
    void number(double number);
    void toggle(bool on) { verbatim(on ? "true" : "false"); }
    void verbatim(std::string_view json) { m_json += json; }

    /// The whole text, with a line end.
    std::string finish();

private:
    struct Container {
        bool oneLine;
        bool padded;
        bool empty = true;
    };

    void open(char bracket, Layout layout);
    void close(char bracket);
    void startLine();

    std::string m_json;
    std::vector<Container> m_open;
};

} // namespace brickyard
