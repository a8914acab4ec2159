// The screen as elements that nobody sees, from which the browser builds its accessibility tree.
import { element } from "./cover.js";

// The tag and the role for each platform::Role.
const KINDS = [["button"], ["button"], ["button", "switch"], ["div", "textbox"], ["div", "group"],
    ["p"], ["h2"], ["h1"]];
const [CHOICE, SWITCH, FIELD, AREA, TITLE] = [1, 2, 3, 4, 7];
// platform::OutlineRequest::Verb.
const [FOCUS, PRESS, PRESS_SECONDARY] = [0, 1, 2];
const ANNOUNCEMENTS_KEPT = 8;

/** @param {HTMLElement} item @param {string} name @param {string | boolean | null} value */
function set(item, name, value) {
    if (value === null || value === "") item.removeAttribute(name);
    else if (item.getAttribute(name) !== String(value)) item.setAttribute(name, String(value));
}

export class Outline {
    #page;
    #root = element("#outline");
    #log = element("#announcements");
    /** By role and id. An element that stays keeps a screen reader's place.
     * @type {Map<string, HTMLElement>} */
    #shown = new Map();
    /** @type {Map<string, HTMLElement>} */
    #next = new Map();
    #focus = "";
    #screen = -1;
    #movingFocus = false;

    /** @param {import("./page.js").Page} page */
    constructor(page) {
        this.#page = page;
    }

    listen() {
        const passOn = (/** @type {number} */ verb) => (/** @type {Event} */ event) => {
            const { id } = /** @type {HTMLElement} */ (event.target).dataset;
            if (id === undefined || this.#movingFocus) return;
            event.preventDefault();
            this.#page.program.request(verb, id);
            this.#page.runFrame();
        };
        this.#root.addEventListener("focusin", passOn(FOCUS));
        this.#root.addEventListener("click", passOn(PRESS));
        this.#root.addEventListener("contextmenu", passOn(PRESS_SECONDARY));
    }

    /** Whether a screen reader has put the focus on a button that the games' own focus is not on.
     * @param {EventTarget | null} target */
    isAside(target) {
        return target instanceof HTMLButtonElement && target.dataset.id !== this.#focus;
    }

    /**
     * @param {string} id @param {number} role @param {string} name @param {string} value
     * @param {boolean} on @param {boolean} enabled @param {number[]} rectangle
     */
    add(id, role, name, value, on, enabled, ...rectangle) {
        const [tag, ariaRole = null] = KINDS[role];
        const item = this.#shown.get(`${role} ${id}`) ?? document.createElement(tag);
        this.#next.set(`${role} ${id}`, item);
        const labelled = role === FIELD || role === AREA;
        const text = labelled ? value : [name, value].filter(Boolean).join(", ");
        if (item.textContent !== text) item.textContent = text;
        set(item, "data-id", id);
        set(item, "role", ariaRole);
        set(item, "aria-label", labelled ? name : null);
        set(item, "aria-pressed", role === CHOICE ? on : null);
        set(item, "aria-checked", role === SWITCH ? on : null);
        set(item, "aria-disabled", enabled ? null : true);
        // Tab is the games' own.
        set(item, "tabindex", role <= AREA || role === TITLE ? "-1" : null);
        this.#page.screen.place(item, rectangle);
    }

    /** After add() for each item. @param {string} focus @param {boolean} isDialog @param {number} screen */
    show(focus, isDialog, screen) {
        this.#movingFocus = true;
        for (const [key, item] of this.#shown) if (!this.#next.has(key)) item.remove();
        const items = [...this.#next.values()];
        items.forEach((item, place) => {
            if (this.#root.children[place] !== item) this.#root.insertBefore(item, this.#root.children[place] ?? null);
        });
        [this.#shown, this.#next] = [this.#next, new Map()];
        const title = this.#root.querySelector("h1");
        set(this.#root, "role", isDialog ? "dialog" : null);
        set(this.#root, "aria-label", isDialog ? (title?.textContent ?? null) : null);
        const moved = focus !== this.#focus || screen !== this.#screen;
        [this.#focus, this.#screen] = [focus, screen];
        const target = items.find((item) => item.dataset.id === focus) ?? title;
        if (this.#page.typing.isOpen) this.#page.typing.standFor(target);
        else if (moved || document.activeElement === document.body) target?.focus({ preventScroll: true });
        this.#movingFocus = false;
    }

    /** @param {string} text */
    announce(text) {
        this.#log.append(Object.assign(document.createElement("p"), { textContent: text }));
        if (this.#log.children.length > ANNOUNCEMENTS_KEPT) this.#log.children[0].remove();
    }
}
