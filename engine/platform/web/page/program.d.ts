// What the page uses of the compiled program: its bindings, and Emscripten's file system.

interface FileNode {
  name: string;
  mode: number;
  mtime: number;
  parent: FileNode;
  contents: Record<string, FileNode>;
  file?: import("./blocks.js").BlockFile;
  node_ops: {
    getattr(node: FileNode): unknown;
    setattr(node: FileNode, attributes: { size?: number }): void;
    mknod(parent: FileNode, name: string, mode: number, device: number): FileNode;
    rename(node: FileNode, parent: FileNode, name: string): void;
    unlink(parent: FileNode, name: string): void;
  };
  stream_ops: {
    llseek: unknown;
    open(): void;
    close(): void;
    read: Transfer;
    write: Transfer;
  };
}

type Transfer = (stream: unknown, heap: Int8Array, start: number, length: number, position: number) => number;

interface ProgramFiles {
  ErrnoError: new (number: number) => Error;
  analyzePath(path: string): { exists: boolean };
  chdir(path: string): void;
  create(path: string): FileNode;
  isDir(mode: number): boolean;
  lookupPath(path: string): { path: string; node: FileNode };
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  unlink(path: string): void;
}

interface Program {
  FS: ProgramFiles;
  canvas: HTMLCanvasElement;
  runFrame(): number;
  hearResult(order: number, result: Uint8Array): void;
  hearBreakdown(order: number): void;
  hearEnd(order: number): void;
  performTask(task: number, request: Uint8Array, desk: number, send: (result: Uint8Array) => boolean): void;
  drawAfresh(): void;
  confirmCopy(): void;
  resize(width: number, height: number): void;
  setFocus(focused: boolean): void;
  setModifiers(ctrl: boolean, shift: boolean, alt: boolean): void;
  movePointer(x: number, y: number, touch: boolean): void;
  pressButton(x: number, y: number, button: number, down: boolean, clicks: number, touch: boolean): void;
  landFinger(x: number, y: number): void;
  setHidden(hidden: boolean): void;
  losePointer(): void;
  turnWheel(notches: number): void;
  pressKey(place: string, symbol: number, repeat: boolean, altGraph: boolean): void;
  typeText(text: string, composing: boolean): void;
  request(verb: number, id: string): void;
  drop(content: string, isFile: boolean): void;
}

// From head.js.
declare var askedEarly: Map<string, ReturnType<typeof import("./addresses.js").askFor>>;

declare function createMadang(options: {
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): unknown;
  noInitialRun?: boolean;
  page?: import("./page.js").Page;
  arguments?: string[];
  preRun?: ((program: Program) => void)[];
  printErr?(line: string): void;
  onAbort?(reason: unknown): void;
}): Promise<Program>;
