// Owns the scenes. Changes wait until the event or frame in hand is done, so a scene may close
// itself from one of its own callbacks.
#pragma once

#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "engine/app/scene.hpp"

namespace madang {

class SceneStack {
public:
    SceneStack() = default;
    SceneStack(const SceneStack&) = delete;
    SceneStack& operator=(const SceneStack&) = delete;
    ~SceneStack() { clear(); }

    void push(std::unique_ptr<Scene> scene);
    template <class T, class... Args>
    void open(Args&&... args) {
        push(std::make_unique<T>(std::forward<Args>(args)...));
    }
    // Removes `scene` and everything above it. Closing it twice does no harm.
    void close(const Scene& scene);
    void replace(const Scene& scene, std::unique_ptr<Scene> next);
    // Removes everything above `scene`.
    void return_to(const Scene& scene);
    // Removes everything but the first scene.
    void return_to_root();
    // Removes whole scenes until depth() is no more than this.
    void return_to_depth(int depth);
    // Removes the first scene too, which ends the program.
    void close_all();

    [[nodiscard]] bool changing() const { return !changes_.empty(); }
    // Carries out the waiting changes. Returns whether there were any.
    bool apply_changes();
    // Removes every scene at once.
    void clear();

    // The top whole scene, then the overlays on it.
    [[nodiscard]] std::span<const std::unique_ptr<Scene>> visible() const;
    [[nodiscard]] Scene* top() const { return scenes_.empty() ? nullptr : scenes_.back().get(); }
    [[nodiscard]] std::size_t size() const { return scenes_.size(); }
    // How many whole scenes lie over the first.
    [[nodiscard]] int depth() const;

private:
    struct Change {
        std::unique_ptr<Scene> pushed;
        const Scene* cut_at = nullptr;
        bool keep = false;
    };

    void apply(Change change);
    void pop();
    void update_visibility();

    std::vector<std::unique_ptr<Scene>> scenes_;
    std::vector<Change> changes_;
    std::vector<Scene*> shown_;
};

}  // namespace madang
