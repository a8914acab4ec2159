// Files that the player chooses or drops come into the working folder, and a file that the program
// finishes writing there is downloaded.

const FOLDER = "/files";
const DOWNLOAD_PATIENCE_MS = 60000;

export class Files {
  #page;
  #chooser = Object.assign(document.createElement("input"), { type: "file" });
  /** The chosen file's name, or "" if the player cancelled. @type {string | null} */
  #picked = null;

  /** @param {import("./page.js").Page} page */
  constructor(page) {
    this.#page = page;
  }

  /** @param {ProgramFiles} fs */
  mount(fs) {
    fs.mkdirTree(FOLDER);
    fs.chdir(FOLDER);
    const { rename } = fs;
    fs.rename = (from, to) => {
      rename(from, to);
      const { path, node } = fs.lookupPath(to);
      if (path !== `${FOLDER}/${node.name}`) return;
      const url = URL.createObjectURL(new Blob([fs.readFile(path)]));
      Object.assign(document.createElement("a"), { href: url, download: node.name }).click();
      setTimeout(() => URL.revokeObjectURL(url), DOWNLOAD_PATIENCE_MS);
      fs.unlink(path);
    };
  }

  listen() {
    const answer = async (/** @type {File | undefined} */ file) => {
      this.#picked = file ? await this.#takeIn(file) : "";
      this.#page.wake();
    };
    this.#chooser.addEventListener("change", () => answer(this.#chooser.files?.[0]));
    this.#chooser.addEventListener("cancel", () => answer(undefined));
    addEventListener("dragover", (event) => event.preventDefault());
    window.addEventListener("drop", (event) => {
      event.preventDefault();
      const file = event.dataTransfer?.files[0];
      if (file) return void this.drop(file);
      this.#page.program.drop(event.dataTransfer?.getData("text/plain") ?? "", false);
      this.#page.wake();
    });
  }

  /** @param {string[]} extensions */
  pick(extensions) {
    // A phone greys out every file whose extension it does not know.
    this.#chooser.accept = this.#page.screen.coarse.matches ? "" : extensions.join();
    this.#chooser.value = "";
    this.#picked = null;
    this.#chooser.click();
  }

  takePicked() {
    const name = this.#picked;
    this.#picked = null;
    return name;
  }

  /** @param {File} file */
  async drop(file) {
    this.#page.program.drop(await this.#takeIn(file), true);
    this.#page.wake();
  }

  /** Only the latest is kept. The program reports one that is not there. @param {File} file */
  async #takeIn(file) {
    const fs = this.#page.program.FS;
    const bytes = await file.arrayBuffer().catch(() => null);
    for (const name of fs.readdir(FOLDER).filter((each) => !/^\.(\.?$|madang-)/.test(each))) {
      fs.unlink(name);
    }
    // "-" would be standard input.
    const name = file.name.normalize().replace(/^-$/, "_");
    if (bytes) fs.writeFile(name, new Uint8Array(bytes), { canOwn: true });
    return name;
  }
}
