// What src/job.rs gives to the worker.

declare function wasm_bindgen(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

declare namespace wasm_bindgen {
  function textOf(bytes: Uint8Array): string | undefined;

  class Job {
    constructor(lesson: number);
    insert(name: string, bytes: Uint8Array): void;
    run(words: string[]): number;
    respell(reading: string[], writing: string[]): number;
    output(): string;
    remarks(): string;
    headline(): string;
    file(name: string): Uint8Array<ArrayBuffer> | undefined;
    free(): void;
  }
}
