// Free text, through a hidden field that the browser's input method types into.
//
// Input methods differ: most compose a syllable, Android's whole words, and the iPhone's deletes
// and retypes the last one. So the games are told how the field's value has changed, not by what.

import { element } from "./cover.js";

// A phone's Backspace says nothing in an empty field.
const PADDING = "  ";

export class Typing {
  /** @type {HTMLInputElement} */
  #field = element("#field");
  #page;
  /** The part of the value that the games have. */
  #sent = PADDING;
  #composing = "";

  /** @param {import("./page.js").Page} page */
  constructor(page) {
    this.#page = page;
  }

  get isOpen() {
    return document.activeElement === this.#field;
  }

  get holdsText() {
    return this.isOpen && this.#field.value.length > PADDING.length;
  }

  listen() {
    this.#field.addEventListener("compositionupdate", ({ data }) => (this.#composing = data));
    this.#field.addEventListener("input", () => this.#report());
    this.#field.addEventListener("compositionend", () => {
      this.#composing = "";
      this.#report();
    });
    // The caret may have gone elsewhere.
    this.#page.screen.canvas.addEventListener("pointerup", () => this.reset());
  }

  /** @param {number[]} rectangle */
  open(...rectangle) {
    this.#page.screen.place(this.#field, rectangle);
    this.#field.hidden = false;
    if (this.isOpen) return;
    this.reset();
    this.#field.focus({ preventScroll: true });
  }

  close() {
    this.reset();
    this.#field.blur();
    this.#field.hidden = true;
  }

  reset() {
    this.#composing = "";
    this.#sent = this.#field.value = PADDING;
  }

  #report() {
    const { program } = this.#page;
    const value = this.#field.value;
    const composing = value.endsWith(this.#composing) ? this.#composing : "";
    const [before, now] = [[...this.#sent], [...value.slice(0, value.length - composing.length)]];
    this.#sent = now.join("");
    let same = 0;
    while (same < before.length && before[same] === now[same]) ++same;

    program.setModifiers(false, false, false);
    if (same < before.length) {
      program.typeText("", true);
      this.#page.runFrame();
      for (let left = before.length; left > same; --left) program.pressKey("Backspace", 0, false, false);
    }
    if (same < now.length) program.typeText(now.slice(same).join(""), false);
    program.typeText(composing, true);
    this.#page.runFrame();
    if (!value.startsWith(PADDING)) this.reset();
  }
}
