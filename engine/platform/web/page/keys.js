// The keys that the games get. The rest stay the browser's: reloading, zoom, tabs, Back and Forward.

// By KeyboardEvent.key, with SDL's names.
/** @type {Record<string, string>} */
const NAMED = { Enter: "Return", " ": "Space", Escape: "Escape", Tab: "Tab", Backspace: "Backspace",
  Delete: "Delete", ArrowLeft: "Left", ArrowRight: "Right", ArrowUp: "Up", ArrowDown: "Down",
  Home: "Home", End: "End", PageUp: "PageUp", PageDown: "PageDown", F1: "F1" };
// Ctrl+V comes as a paste instead.
const WITH_CTRL = /^([achnosxz]|Left|Right|Home|End|Backspace|Delete|Return)$/;
// A browser never gives up Ctrl+N, nor a Mac its Cmd+H.
const ALT_FOR_CTRL = /^[nh]$/;
// The keyCode of a key that an input method has taken.
const COMPOSING = 229;

/** @param {import("./page.js").Page} page */
export function listenToKeys(page) {
  window.addEventListener("keydown", (event) => {
    if (!page.running || event.isComposing || event.keyCode === COMPOSING) return;
    const named = NAMED[event.key];
    const place = named ?? /^(?:Key|Digit)(.)$/.exec(event.code)?.[1] ?? "";
    const symbol = /^[!-~]$/.test(event.key) ? event.key : "";
    if (!place && !symbol) return;

    if ((named === "Return" || named === "Space") && page.outline.isAside(event.target)) return;
    const meaning = named ?? (symbol || place).toLowerCase();
    const altGraph = event.getModifierState("AltGraph") && !ALT_FOR_CTRL.test(meaning);
    const ctrl = !altGraph && (event.ctrlKey || event.metaKey);
    const alt = !altGraph && event.altKey;
    if (alt && (ctrl || !ALT_FOR_CTRL.test(meaning))) return;
    if (ctrl && !WITH_CTRL.test(meaning)) return;

    const types = !ctrl && !alt && page.typing.isOpen && (!named || named === "Space");
    if (named === "Backspace" && !ctrl && page.typing.holdsText) return;
    if (!types) event.preventDefault();
    page.program.setModifiers(ctrl || alt, event.shiftKey, false);
    page.program.pressKey(place, symbol.charCodeAt(0) || 0, event.repeat, altGraph);
    page.runFrame();
    if (!types) page.typing.reset();
  });
}
