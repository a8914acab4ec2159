// The little of SQLite that the store uses. A failure is thrown as SqlError, so that a transaction
// reads straight down; Keeper turns each into a value, and none leaves engine/store.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "engine/store/store_status.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace madang {

class SqlError : public std::runtime_error {
public:
    explicit SqlError(int code);

    [[nodiscard]] bool is_damage() const;
    [[nodiscard]] SaveState save_state() const;

private:
    int code_;
};

// Statements that are not in use, by their SQL. Preparing one costs more than running it.
using Prepared =
    std::multimap<std::string, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>, std::less<>>;

class Statement {
public:
    Statement(sqlite3* connection, std::shared_ptr<Prepared> idle, std::string_view sql);
    Statement(Statement&&) = default;
    Statement& operator=(Statement&&) = default;
    ~Statement();

    // Parameters count from 1, columns from 0. Text is copied.
    void bind(int parameter, std::int64_t value);
    void bind(int parameter, int value);
    void bind(int parameter, std::optional<int> value);
    void bind(int parameter, std::string_view value);

    // Moves to the next row; false when there are no more.
    bool step();
    // Runs it once more, with the columns of `row` as its parameters. True if it found a row.
    bool run_with(const Statement& row);
    [[nodiscard]] std::size_t columns() const;
    // False if it is null, or past the last.
    [[nodiscard]] bool has(int column) const;
    [[nodiscard]] std::int64_t int64(int column) const;
    [[nodiscard]] int integer(int column) const;
    [[nodiscard]] std::optional<int> optional_integer(int column) const;
    [[nodiscard]] std::string text(int column) const;

private:
    [[nodiscard]] sqlite3_stmt* get() const { return statement_.mapped().get(); }

    std::shared_ptr<Prepared> idle_;
    Prepared::node_type statement_;
};

class Database {
public:
    // Snapshot reads a file without its log or locks, which is all a read-only folder allows.
    enum class Access : std::uint8_t { Create, Write, Read, Snapshot };

    Database();  // in memory
    Database(const std::filesystem::path& file, Access access);
    // In memory until it grows, and then in a file that goes when it does.
    [[nodiscard]] static Database temporary();

    // `values` are bound to ?1, ?2 and so on.
    template <typename... Values>
    [[nodiscard]] Statement query(std::string_view sql, const Values&... values) const {
        Statement statement(connection_.get(), idle_, sql);
        [[maybe_unused]] int parameter = 0;
        (statement.bind(++parameter, values), ...);
        return statement;
    }

    template <typename... Values>
    void run(std::string_view sql, const Values&... values) {
        query(sql, values...).step();
    }

    // The first column of the first row, or 0.
    [[nodiscard]] std::int64_t number(std::string_view sql) const;
    void run_script(const std::string& sql);

    void wait_for_locks(std::chrono::milliseconds patience);
    void copy_from(const Database& source);
    // Whether the last connection to close moves the log into the file, as it does by default.
    void fold_log_on_close(bool fold);
    // Whether the file was deleted or renamed while open.
    [[nodiscard]] bool has_moved() const;
    [[nodiscard]] bool is_read_only() const;

private:
    friend class Transaction;

    void open(const std::string& name, int flags);

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
    std::shared_ptr<Prepared> idle_ = std::make_shared<Prepared>();
};

// Rolls back unless committed.
class Transaction {
public:
    explicit Transaction(Database& database);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    void commit();

private:
    Database* database_;
};

}  // namespace madang
