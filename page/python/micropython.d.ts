// The part of MicroPython's interface that the page uses. Its package carries no types.
declare module "@micropython/micropython-webassembly-pyscript" {
  export interface MicroPython {
    FS: { writeFile(path: string, data: Uint8Array): void };
    // biome-ignore lint/suspicious/noExplicitAny: only Python knows what a module holds
    pyimport(name: string): any;
    registerJsModule(name: string, module: object): void;
    runPython(code: string): unknown;
  }
  export function loadMicroPython(options: { url: string; heapsize: number }): Promise<MicroPython>;
}
