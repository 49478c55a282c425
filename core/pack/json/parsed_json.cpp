#include "core/pack/json/parsed_json.hpp"

#include "core/pack/json/json_faults.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace brickyard {
namespace {

class ItemLister final : public nlohmann::json::json_sax_t {
public:
    ItemLister(std::string_view json, std::size_t maxDepth) : m_json(json), m_maxDepth(maxDepth) {}

    ParsedJson list() && {
        m_parsed.tooDeep = !nlohmann::json::sax_parse(m_json, this);
        // The parser takes a zero byte for the end.
        if (!m_parsed.tooDeep && m_json.find('\0') != m_json.npos)
            throw syntaxFault(m_json, m_parsed.items.size(), nullptr, 0);
        return std::move(m_parsed);
    }

    bool null() override { return add(Kind::Null); }
    bool boolean(bool value) override { return add(value ? Kind::True : Kind::False); }
    // Only a negative number, or -0, is signed.
    bool number_integer(number_integer_t value) override { return value == 0 ? addNumber(0, "-0") : addWhole(value); }
    bool number_unsigned(number_unsigned_t value) override { return addWhole(value); }
    bool number_float(number_float_t value, const string_t& spelling) override {
        // The parser has put in the locale's decimal point.
        std::string asWritten = spelling;
        if (const std::size_t point = asWritten.find_first_not_of("0123456789+-eE"); point != asWritten.npos)
            asWritten[point] = '.';
        return addNumber(value + 0.0, asWritten); // Turns -0 into 0.
    }
    bool string(string_t& text) override {
        m_parsed.texts += text;
        return add(Kind::Text);
    }
    bool key(string_t& text) override { return string(text); }
    bool start_object(std::size_t /*size*/) override { return open(Kind::Object); }
    bool start_array(std::size_t /*size*/) override { return open(Kind::List); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool parse_error(std::size_t place, const std::string& token, const nlohmann::json::exception& error) override {
        if (constexpr int numberOverflow = 406; error.id == numberOverflow)
            throw JsonFault{JsonFault::Kind::Syntax, place - token.size(),
                            fmt::format("the number {:.24} is too large", token)};
        throw syntaxFault(m_json, m_parsed.items.size(), m_open.empty() ? nullptr : &m_open.back(), place);
    }

private:
    using Kind = ParsedJson::Kind;

    bool add(Kind kind) {
        m_parsed.items.push_back(ParsedJson::Item{kind, static_cast<std::uint32_t>(m_parsed.texts.size())});
        if (!m_open.empty())
            ++m_open.back().number;
        return true;
    }

    bool addNumber(double value, std::string_view spelling) {
        m_parsed.numbers.push_back(value);
        m_parsed.texts += spelling;
        return add(Kind::Number);
    }

    template <typename Whole>
    bool addWhole(Whole value) {
        const fmt::format_int digits(value);
        return addNumber(static_cast<double>(value), {digits.data(), digits.size()});
    }

    bool open(Kind kind) {
        add(kind);
        m_open.push_back({kind == Kind::List});
        return m_open.size() <= m_maxDepth;
    }

    bool close() {
        add(Kind::Close);
        m_open.pop_back();
        return true;
    }

    std::string_view m_json;
    std::size_t m_maxDepth;
    std::vector<JsonStep> m_open;
    ParsedJson m_parsed;
};

} // namespace

ParsedJson parseJson(std::string_view json, std::size_t maxDepth) {
    return ItemLister(json, maxDepth).list();
}

void appendJsonString(std::string& json, std::string_view text) {
    json += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace brickyard
