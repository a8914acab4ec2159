// Assets come in packs: a line of JSON with each file's size by its name, and then their bytes.

const READABLE_FILE = 0o100444;

/** @param {ProgramFiles} FS @param {Uint8Array} pack */
export function unpack(FS, pack) {
  let at = pack.indexOf(10) + 1;
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(new TextDecoder().decode(pack.subarray(0, at)));
  /** @type {Record<string, FileNode>} */
  const folders = {};
  for (const [path, size] of Object.entries(sizes)) {
    const [, place, name] = /(.*)\/(.*)/.exec(`/assets/${path}`) ?? [];
    const folder = (folders[place] ??= (FS.mkdirTree(place), FS.lookupPath(place).node));
    // To open, write and close each would be much of the start.
    const node = folder.contents[name] ?? folder.node_ops.mknod(folder, name, READABLE_FILE, 0);
    Object.assign(node, { contents: pack.subarray(at, (at += size)), usedBytes: size });
  }
}
