// Files that are lists of blocks, for Emscripten's file system. Its own are one array each, which it
// copies whole as they grow.

export const BLOCK_BYTES = 32768;
// Emscripten's number for it.
const EIO = 29;

export const blocksIn = (/** @type {number} */ size) => Math.ceil(size / BLOCK_BYTES);
export const randomName = () => crypto.getRandomValues(new BigUint64Array(2)).join("-");

// A browser is slow to collect garbage, and an import goes through its own size in blocks many times.
const MOST_SPARE = 96;
/** @type {Uint8Array<ArrayBuffer>[]} */
const spare = [];

export class BlockFile {
  id = randomName();
  size = 0;
  /** Null while they are only on the shelf. @type {Uint8Array<ArrayBuffer>[] | null} */
  blocks = [];
  /** @type {Set<number>} */
  changed = new Set();
  /** These are on their way to the shelf, and are copied to be changed. @type {Set<number>} */
  sending = new Set();
  timesOpen = 0;
  /** It gives up each block that has been read to its end, and cannot be opened again. */
  isReadOnce = false;

  /** @param {Uint8Array | Int8Array} into @param {number} position */
  read(into, position) {
    const length = Math.max(0, Math.min(into.length, this.size - position));
    const bytes = new Uint8Array(into.buffer, into.byteOffset, length).fill(0);
    this.#cut(position, length, (number, start, done, count) => {
      bytes.set(this.blocks?.[number]?.subarray(start, start + count) ?? [], done);
      if (this.isReadOnce && start + count === BLOCK_BYTES) this.giveUp(number);
    });
    return length;
  }

  /** @param {Uint8Array | Int8Array} from @param {number} position */
  write(from, position) {
    const bytes = new Uint8Array(from.buffer, from.byteOffset, from.length);
    if (position + bytes.length > this.size) this.resize(position + bytes.length);
    this.#cut(position, bytes.length, (number, start, done, count) => {
      this.#toChange(number).set(bytes.subarray(done, done + count), start);
    });
    return bytes.length;
  }

  /** @param {number} size */
  resize(size) {
    this.#cut(this.size, size - this.size, (number, start, _, count) => {
      this.#toChange(number).fill(0, start, start + count);
    });
    for (let number = blocksIn(size); number < blocksIn(this.size); ++number) this.giveUp(number);
    this.blocks?.splice(blocksIn(size));
    this.size = size;
  }

  /** Frees their memory at once, where a browser can. */
  dropBlocks() {
    this.blocks?.forEach((block) => block.buffer.transfer?.(0));
    this.blocks = null;
  }

  /** With the last cut to the file's size. @param {number} number */
  block(number) {
    const block = this.blocks?.[number] ?? new Uint8Array();
    const length = this.size - number * BLOCK_BYTES;
    return length < block.length ? block.slice(0, length) : block;
  }

  /** @param {number} number */
  #toChange(number) {
    const blocks = (this.blocks ??= []);
    if (this.sending.delete(number) || blocks[number]?.length !== BLOCK_BYTES) {
      const copy = spare.pop()?.fill(0) ?? new Uint8Array(BLOCK_BYTES);
      copy.set(blocks[number] ?? []);
      blocks[number] = copy;
    }
    this.changed.add(number);
    return blocks[number];
  }

  /** Frees a block that will not be read again. @param {number} number */
  giveUp(number) {
    const block = this.blocks?.[number];
    delete this.blocks?.[number];
    if (block?.length !== BLOCK_BYTES || this.sending.has(number)) return;
    if (spare.length < MOST_SPARE) spare.push(block);
    else block.buffer.transfer?.(0);
  }

  /** @param {number} position @param {number} length
   * @param {(block: number, start: number, done: number, count: number) => void} visit */
  #cut(position, length, visit) {
    for (let done = 0; done < length; ) {
      const start = (position + done) % BLOCK_BYTES;
      const count = Math.min(BLOCK_BYTES - start, length - done);
      visit(Math.floor((position + done) / BLOCK_BYTES), start, done, count);
      done += count;
    }
  }
}

/**
 * Makes a folder in which each file's node has a BlockFile.
 * @param {ProgramFiles} fs
 * @param {string} folder
 * @param {(event: "written" | "closed" | "renamed" | "removed", node: FileNode) => void} tell
 */
export function mountBlocks(fs, folder, tell) {
  fs.mkdirTree(folder);
  const root = fs.lookupPath(folder).node;
  const plain = root.node_ops;

  /** @param {FileNode} node */
  function equip(node) {
    const file = (node.file = new BlockFile());
    const { getattr, setattr } = node.node_ops;
    Object.defineProperty(node, "usedBytes", { get: () => file.size });
    node.node_ops = { ...plain, getattr, setattr(_, { size, ...rest }) {
      setattr(node, rest);
      if (size === undefined || size === file.size) return;
      file.resize(size);
      tell("written", node);
    } };
    node.stream_ops = {
      llseek: node.stream_ops.llseek,
      open() {
        if (!file.blocks) throw new fs.ErrnoError(EIO);
        file.timesOpen += 1;
      },
      close() {
        file.timesOpen -= 1;
        if (file.isReadOnce) file.dropBlocks();
        tell("closed", node);
      },
      read: (_, heap, start, length, position) => file.read(heap.subarray(start, start + length), position),
      write(_, heap, start, length, position) {
        file.write(heap.subarray(start, start + length), position);
        node.mtime = Date.now();
        tell("written", node);
        return length;
      },
    };
  }

  root.node_ops = {
    ...plain,
    mknod(parent, name, mode, device) {
      const node = plain.mknod(parent, name, mode, device);
      if (fs.isDir(mode)) node.node_ops = root.node_ops;
      // SQLite maps its shared memory, and rebuilds it at every start.
      else if (!name.endsWith("-shm")) equip(node);
      return node;
    },
    rename(node, parent, name) {
      plain.rename(node, parent, name);
      tell("renamed", node);
    },
    unlink(parent, name) {
      const node = parent.contents[name];
      plain.unlink(parent, name);
      tell("removed", node);
    },
  };
}
