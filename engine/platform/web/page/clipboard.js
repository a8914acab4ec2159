// Copy and paste. A page is handed the clipboard with Ctrl+V, and must ask for it otherwise.

export class Clipboard {
  /** The clipboard's text, during the frame of a paste. */
  pasted = "";

  #page;
  #pasting = false;

  /** @param {import("./page.js").Page} page */
  constructor(page) {
    this.#page = page;
  }

  listen() {
    document.addEventListener("paste", (event) => {
      if (!this.#page.running || !event.clipboardData) return;
      event.preventDefault();
      const [file] = event.clipboardData.files;
      const text = event.clipboardData.getData("text/plain");
      if (file && !text) this.#page.files.drop(file);
      else this.#paste(text);
    });
  }

  /** @param {string} text */
  #paste(text) {
    [this.pasted, this.#pasting] = [text, true];
    this.#page.program.setModifiers(true, false, false);
    this.#page.program.pressKey("V", "v".charCodeAt(0), false, false);
    this.#page.runFrame();
    [this.pasted, this.#pasting] = ["", false];
    this.#page.typing.reset();
  }

  ask() {
    if (this.#pasting) return false;
    // A refusal reads as an empty clipboard, which the screen explains.
    navigator.clipboard.readText().catch(() => "").then((text) => {
      this.#page.program.drop(text, false);
      this.#page.runFrame();
    });
    return true;
  }

  /** @param {string} text */
  share(text) {
    if (!this.#page.screen.coarse.matches || !navigator.canShare?.({ text })) return false;
    navigator.share({ text }).catch((error) => error.name === "AbortError" || this.write(text));
    return true;
  }

  /** @param {string} text */
  write(text) {
    navigator.clipboard.writeText(text).catch(console.error);
  }
}
