#include "core/pack/json/json_writer.hpp"

#include "core/pack/json/parsed_json.hpp"

#include <fmt/core.h>

#include <cmath>

namespace brickyard {

JsonWriter& JsonWriter::key(std::string_view name) {
    element().text(name);
    m_json += ": ";
    return *this;
}

JsonWriter& JsonWriter::element() {
    Container& container = m_open.back();
    if (!container.empty)
        m_json += ',';
    if (!container.oneLine)
        startLine();
    else if (container.padded || !container.empty)
        m_json += ' ';
    container.empty = false;
    return *this;
}

void JsonWriter::text(std::string_view text) {
    appendJsonString(m_json, text);
}

void JsonWriter::number(double number) {
    const bool whole = number == std::floor(number) && std::abs(number) < 0x1p63;
    m_json += whole ? std::to_string(static_cast<std::int64_t>(number)) : fmt::format("{}", number);
}

std::string JsonWriter::finish() {
    m_json += '\n';
    return std::move(m_json);
}

void JsonWriter::open(char bracket, Layout layout) {
    m_json += bracket;
    m_open.push_back({layout == Layout::OneLine || (!m_open.empty() && m_open.back().oneLine), bracket == '{'});
}

void JsonWriter::close(char bracket) {
    const Container container = m_open.back();
    m_open.pop_back();
    if (!container.empty && !container.oneLine)
        startLine();
    else if (!container.empty && container.padded)
        m_json += ' ';
    m_json += bracket;
}

void JsonWriter::startLine() {
    m_json += '\n';
    m_json.append(2 * m_open.size(), ' ');
}

} // namespace brickyard
