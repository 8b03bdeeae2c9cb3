// What the browser's scripts use of Emscripten's, and of the C++ beside them.

interface EmscriptenModule {
  arguments?: string[];
  canvas?: HTMLElement;
  noInitialRun?: boolean;
  preRun?: (() => void)[];
  postRun?: (() => void)[];
  printErr?(line: string): void;
  onAbort?(why: unknown): void;
  getPreloadedPackage?(): ArrayBuffer | null;
  instantiateWasm?(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): object;
  FS?: {
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, bytes: Uint8Array): void;
  };
  SDL3?: { audioContext?: AudioContext };

  onFirstFrame?(): void;
  onGameEnded?(status: number, error?: unknown): void;
}

declare const MainLoop: { func: unknown };
declare function addRunDependency(name: string): void;
declare function removeRunDependency(name: string): void;
declare function callMain(flags: string[]): number | undefined;
declare function stringToNewUTF8(text: string): number;

declare function _entracte_on_frame(loop: number, last: boolean): void;
declare function _entracte_on_hidden(platform: number, hidden: boolean): void;
declare function _entracte_on_closing(platform: number): void;
declare function _entracte_on_mouse_freed(platform: number): void;
declare function _entracte_on_text(platform: number, text: number, cursor: number): void;
declare function _entracte_on_screen_key(platform: number, isEnter: boolean): void;
