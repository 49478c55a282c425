#pragma once

#include "runtime/player/flow/storage.hpp"

namespace brickyard {

class LocalStorage : public Storage {
public:
    Result<std::string> read(StoredText which) override;
    Result<> write(StoredText which, std::string_view text) override;
    Result<std::string> setAside(StoredText which) override;
};

} // namespace brickyard
