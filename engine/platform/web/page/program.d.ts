// What the page uses of the compiled program: its bindings, and Emscripten's file system.

interface FileNode {
  name: string;
  mode: number;
  mtime: number;
  usedBytes: number;
  contents: Uint8Array;
}

interface FileStream {
  path: string;
  node: FileNode;
  position: number;
}

interface ProgramFiles {
  analyzePath(path: string): { exists: boolean };
  chdir(path: string): void;
  doTruncate(stream: FileStream | null, node: FileNode, size: number): void;
  getPath(node: FileNode): string;
  isDir(mode: number): boolean;
  lookupPath(path: string): { path: string; node: FileNode };
  mkdirTree(path: string): void;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  readdir(path: string): string[];
  rename(from: string, to: string): void;
  unlink(path: string): void;
  utime(path: string, read: number, written: number): void;
  write(stream: FileStream, buffer: Uint8Array, offset: number, length: number, position?: number,
    canOwn?: boolean): number;
  writeFile(path: string, content: Uint8Array | string, options: { canOwn: boolean }): void;
}

interface Program {
  FS: ProgramFiles;
  canvas: HTMLCanvasElement;
  runFrame(): number;
  drawAfresh(): void;
  resize(width: number, height: number): void;
  setFocus(focused: boolean): void;
  setModifiers(ctrl: boolean, shift: boolean, alt: boolean): void;
  movePointer(x: number, y: number, touch: boolean): void;
  pressButton(x: number, y: number, button: number, down: boolean, clicks: number, touch: boolean): void;
  losePointer(): void;
  turnWheel(notches: number): void;
  pressKey(place: string, symbol: number, repeat: boolean, altGraph: boolean): void;
  typeText(text: string, composing: boolean): void;
  request(verb: number, id: string): void;
    drop(content: string, isFile: boolean): void;
}

declare function createMadang(options: {
  page: import("./page.js").Page;
  wasmBinary: ArrayBuffer;
  arguments: string[];
  getPreloadedPackage(): ArrayBuffer;
  preRun: ((program: Program) => void)[];
  printErr(line: string): void;
  onAbort(reason: unknown): void;
}): Promise<Program>;
