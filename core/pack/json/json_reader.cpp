#include "core/pack/json/json_reader.hpp"

#include "core/base/text.hpp"
#include "core/pack/limits.hpp"

namespace brickyard {
namespace {

std::string_view valueNoun(ParsedJson::Kind kind) {
    switch (kind) {
    case ParsedJson::Kind::Object: return "an object";
    case ParsedJson::Kind::List: return "a list";
    case ParsedJson::Kind::Text: return "text in quotes";
    case ParsedJson::Kind::Number: return "a number";
    case ParsedJson::Kind::True: return "true";
    case ParsedJson::Kind::False: return "false";
    default: return "null";
    }
}

} // namespace

JsonReader::JsonReader(std::string_view text, int depth)
    : m_text(text), m_maxDepth(limits::nesting - depth), m_parsed(parseJson(text, m_maxDepth)) {}

void JsonReader::rewind() {
    m_next = m_nextNumber = 0;
    m_path.clear();
    m_keys.clear();
}

void JsonReader::expect(bool found, std::string_view wanted) const {
    if (!found)
        refuse(place(), fmt::format("must be {}, not {}", wanted, valueNoun(nextKind())));
}

void JsonReader::expectObject() const {
    expect(nextKind() == Kind::Object, "an object in { }");
}

void JsonReader::enter(bool list) {
    if (list)
        expectList("a list in [ ]");
    else
        expectObject();
    if (m_path.size() == m_maxDepth)
        refuse(place(), fmt::format("nesting is deeper than the limit of {}", limits::nesting), JsonFault::Kind::Limit);
    m_path.push_back({list});
    ++m_next;
}

bool JsonReader::nextItem() {
    Open& step = m_path.back();
    if (nextKind() == Kind::Close) {
        const std::size_t firstKey = m_keys.size() - (step.inList ? 0 : step.number);
        m_path.pop_back();
        if (m_keys.size() > firstKey + 1)
            checkRepeats(firstKey);
        m_keys.resize(firstKey);
        ++m_next;
        return false;
    }
    ++step.number;
    if (!step.inList)
        m_keys.push_back(static_cast<std::uint32_t>(step.key = m_next++));
    return true;
}

// A flat table, since a set of strings would take a gigabyte for the millions of keys that fit in a file.
void JsonReader::checkRepeats(std::size_t firstKey) {
    constexpr std::uint32_t vacant = 0; // The first item is no key.
    const std::uint64_t size = 3 * (m_keys.size() - firstKey);
    m_keySlots.assign(size, vacant);
    for (const std::uint32_t item : std::span(m_keys).subspan(firstKey)) {
        const std::string_view key = m_parsed.textOf(item);
        std::size_t slot = static_cast<std::uint32_t>(std::hash<std::string_view>()(key)) * size >> 32;
        for (; m_keySlots[slot] != vacant; slot = slot + 1 < size ? slot + 1 : 0) {
            if (m_parsed.textOf(m_keySlots[slot]) == key)
                refuse({item}, fmt::format("the key {} is repeated; the first is at {}", inQuotes(key),
                                           lineAndColumn(m_text, offsetOf({m_keySlots[slot]}))));
        }
        m_keySlots[slot] = item;
    }
}

std::string JsonReader::readText() {
    expect(nextKind() == Kind::Text, "text in quotes");
    return std::string(m_parsed.textOf(m_next++));
}

double JsonReader::readNumber() {
    expect(nextKind() == Kind::Number, "a number");
    ++m_next;
    return m_parsed.numbers[m_nextNumber++];
}

bool JsonReader::readToggle() {
    expect(nextKind() == Kind::True || nextKind() == Kind::False, "true or false");
    return m_parsed.items[m_next++].kind == Kind::True;
}

void JsonReader::skipValue(std::string* compact) {
    const Kind kind = nextKind();
    if (m_parsed.tooDeep) // It is about to be refused.
        compact = nullptr;
    if (kind != Kind::Object && kind != Kind::List) {
        if (compact != nullptr && kind == Kind::Text)
            appendJsonString(*compact, m_parsed.textOf(m_next));
        else if (compact != nullptr)
            *compact += kind == Kind::Number ? m_parsed.textOf(m_next) : valueNoun(kind);
        ++m_next;
        m_nextNumber += kind == Kind::Number ? 1 : 0;
        return;
    }
    const auto add = [compact](char character) {
        if (compact != nullptr)
            *compact += character;
    };
    add(kind == Kind::List ? '[' : '{');
    for (enter(kind == Kind::List); nextItem(); skipValue(compact)) {
        if (m_path.back().number > 1)
            add(',');
        if (compact != nullptr && kind == Kind::Object) {
            appendJsonString(*compact, m_parsed.textOf(m_path.back().key));
            add(':');
        }
    }
    add(kind == Kind::List ? ']' : '}');
}

std::size_t JsonReader::offsetOf(Place place) const {
    return spellingOfItem(m_text, place.item).data() - m_text.data() + place.bytes;
}

std::vector<JsonStep> JsonReader::pathOf(std::size_t steps) const {
    std::vector<JsonStep> path;
    for (const Open& step : std::span(m_path).first(steps))
        path.push_back({step.inList, step.number, std::string(m_parsed.textOf(step.key))});
    return path;
}

void JsonReader::refuse(Place place, std::string cause, JsonFault::Kind kind) const {
    throw JsonFault{kind, offsetOf(place), std::move(cause), pathOf(m_path.size())};
}

void JsonReader::refuseKey(std::string cause) const {
    throw JsonFault{JsonFault::Kind::Value, offsetOf({m_keys.back()}), std::move(cause), pathOf(m_path.size() - 1)};
}

} // namespace brickyard
