#include "games/chess/ai/searcher.hpp"

#include "games/chess/ai/search/deepening.hpp"
#include "games/chess/rules/movegen.hpp"

namespace madang::chess::ai {

Searcher::Searcher(int hash_megabytes) : hash_megabytes_(std::max(hash_megabytes, 1)) {}
Searcher::Searcher(Searcher&&) noexcept = default;
Searcher& Searcher::operator=(Searcher&&) noexcept = default;
Searcher::~Searcher() = default;

SearchResult Searcher::search(const SearchRequest& request, const std::stop_token& stop) {
    if (!has_legal_move(request.position)) {
        return {.score = request.position.in_check() ? mated_in(0) : kDraw};
    }
    Budget budget(request.limits, stop);
    prepare();
    return deepen(request, *memory_, budget);
}

void Searcher::prepare() {
    if (!memory_) memory_ = std::make_unique<SearchMemory>(hash_megabytes_);
}

void Searcher::clear() {
    memory_.reset();
}

}  // namespace madang::chess::ai
