#include "engine/app/scene_stack.hpp"

#include <algorithm>

namespace madang {

void SceneStack::push(std::unique_ptr<Scene> scene) {
    changes_.push_back({.pushed = std::move(scene)});
}

void SceneStack::close(const Scene& scene) {
    const auto closes_it = [&](const Change& c) { return c.cut_at == &scene && !c.keep; };
    if (std::ranges::none_of(changes_, closes_it)) changes_.push_back({.cut_at = &scene});
}

void SceneStack::replace(const Scene& scene, std::unique_ptr<Scene> next) {
    close(scene);
    push(std::move(next));
}

void SceneStack::return_to(const Scene& scene) {
    changes_.push_back({.cut_at = &scene, .keep = true});
}

void SceneStack::return_to_root() {
    if (!scenes_.empty()) return_to(*scenes_.front());
}

void SceneStack::return_to_depth(int depth) {
    for (const auto& scene : scenes_) {
        if (!scene->is_overlay() && depth-- < 0) return close(*scene);
    }
}

int SceneStack::depth() const {
    const auto is_whole = [](const auto& scene) { return !scene->is_overlay(); };
    return std::max(0, static_cast<int>(std::ranges::count_if(scenes_, is_whole)) - 1);
}

void SceneStack::close_all() {
    if (!scenes_.empty()) close(*scenes_.front());
}

bool SceneStack::apply_changes() {
    const bool any = !changes_.empty();
    // A scene may ask for more changes as it is shown or hidden.
    while (!changes_.empty()) {
        for (Change& change : std::exchange(changes_, {})) apply(std::move(change));
        update_visibility();
    }
    return any;
}

void SceneStack::apply(Change change) {
    if (change.pushed) {
        scenes_.push_back(std::move(change.pushed));
        return;
    }
    const auto found = std::ranges::find(scenes_, change.cut_at, &std::unique_ptr<Scene>::get);
    const auto staying = static_cast<std::size_t>(found - scenes_.begin()) + (change.keep ? 1 : 0);
    while (scenes_.size() > staying) pop();
}

void SceneStack::pop() {
    if (std::erase(shown_, top()) > 0) top()->on_hide();
    scenes_.pop_back();
}

void SceneStack::clear() {
    changes_.clear();
    while (!scenes_.empty()) pop();
    changes_.clear();
}

void SceneStack::update_visibility() {
    std::vector<Scene*> now;
    for (const auto& scene : visible()) now.push_back(scene.get());
    const std::vector<Scene*> before = std::exchange(shown_, now);
    for (Scene* scene : before) {
        if (std::ranges::count(now, scene) == 0) scene->on_hide();
    }
    for (Scene* scene : now) {
        if (std::ranges::count(before, scene) == 0) scene->on_show();
    }
}

std::span<const std::unique_ptr<Scene>> SceneStack::visible() const {
    std::size_t first = scenes_.empty() ? 0 : scenes_.size() - 1;
    while (first > 0 && scenes_[first]->is_overlay()) --first;
    return std::span(scenes_).subspan(first);
}

}  // namespace madang
