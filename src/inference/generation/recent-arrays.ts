/** Keeps the arrays that were used last, up to a number of bytes. */
export class RecentArrays {
  readonly #arrays = new Map<string, Float32Array>();
  #bytes = 0;

  constructor(private readonly maxBytes: number) {}

  get(key: string): Float32Array | undefined {
    const array = this.#arrays.get(key);
    if (array) this.put(key, array);
    return array;
  }

  put(key: string, array: Float32Array): void {
    this.#drop(key);
    this.#arrays.set(key, array);
    this.#bytes += array.byteLength;
    for (const oldest of this.#arrays.keys()) {
      if (this.#bytes <= this.maxBytes) break;
      this.#drop(oldest);
    }
  }

  #drop(key: string): void {
    this.#bytes -= this.#arrays.get(key)?.byteLength ?? 0;
    this.#arrays.delete(key);
  }
}
