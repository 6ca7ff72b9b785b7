import { requireWithin } from './limits';

// A JavaScript string ends near 512 MB, which a large run's file can pass. So it is never one string.
// Most streaming libraries take three times as long as this. @discoveryjs/json-ext 1.1 reads as fast,
// but takes a file that is cut after an item for whole, and mixes up fields whose names are numbers.

const ITEMS_PER_PIECE = 200;
const BYTES_PER_PIECE = 2 ** 16;

const isLongList = (value: unknown): boolean =>
  Array.isArray(value) && value.length > ITEMS_PER_PIECE;

/** `JSON.stringify` of plain data, in pieces. Only the outer `depth` levels are taken apart. */
export function* jsonPieces(value: unknown, depth: number): Generator<string> {
  if (!depth || typeof value !== 'object' || !value) {
    yield JSON.stringify(value);
  } else if (Array.isArray(value)) {
    yield '[';
    const step = value.some(isLongList) ? 1 : ITEMS_PER_PIECE;
    for (let at = 0; at < value.length; at += step) {
      if (at) yield ',';
      if (isLongList(value[at]) && step === 1) yield* jsonPieces(value[at], depth - 1);
      else yield JSON.stringify(value.slice(at, at + step)).slice(1, -1);
    }
    yield ']';
  } else {
    yield '{';
    const fields = Object.entries(value).filter(([, inner]) => inner !== undefined);
    for (const [at, [name, inner]] of fields.entries()) {
      yield `${at ? ',' : ''}${JSON.stringify(name)}:`;
      yield* jsonPieces(inner, depth - 1);
    }
    yield '}';
  }
}

const byteOf = (character: string): number => character.charCodeAt(0);
const [QUOTE, BACKSLASH, COMMA] = [...'"\\,'].map(byteOf);
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [...'[]{}'].map(byteOf);

/**
 * `JSON.parse` of UTF-8 that comes in chunks. The outermost lists are parsed a piece at a time, and
 * the rest at the end. Throws as that does, or a `LimitError`.
 */
export class LongJson {
  readonly #decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  readonly #lists: unknown[][] = [];
  /** The text so far, with each list's number in place of its items. */
  #outline = '';
  /** What has been read and not yet parsed, or added to the outline. */
  #text = '';
  #depth = 0;
  /** The depth of the items of the list that is open, or else 0. */
  #listDepth = 0;
  #inString = false;
  #isEscaped = false;

  /** `keep` may give an equal item in place of one that was read, which then takes no memory. */
  constructor(
    private readonly keep = (item: unknown): unknown => item,
    private readonly pieceBytes = BYTES_PER_PIECE,
  ) {}

  write(bytes: Uint8Array): void {
    let start = 0;
    /** All that is pending before the mark at `end`, without the mark. */
    const take = (end: number): string => {
      const text = this.#text + this.#decoder.decode(bytes.subarray(start, end));
      [this.#text, start] = ['', end + 1];
      return text;
    };
    for (let at = 0; at < bytes.length; at++) {
      const byte = bytes[at]!;
      if (this.#inString || byte === QUOTE) {
        at = this.#endOfString(bytes, this.#inString ? at : at + 1);
      } else if (byte === COMMA) {
        const isDue = this.#text.length + at - start >= this.pieceBytes;
        if (isDue && this.#listDepth && this.#depth === this.#listDepth)
          this.#addItems(take(at), true);
      } else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
        requireWithin('jsonDepth', ++this.#depth);
        if (byte === OPEN_OBJECT || this.#listDepth) continue;
        this.#outline += `${take(at)}[${this.#lists.push([]) - 1}`;
        this.#listDepth = this.#depth;
      } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) {
        if (!this.#depth) throw new SyntaxError('it closes more than it opens');
        if (this.#depth-- !== this.#listDepth) continue;
        this.#addItems(take(at), this.#lists.at(-1)!.length > 0);
        this.#outline += String.fromCharCode(byte);
        this.#listDepth = 0;
      }
    }
    this.#text += this.#decoder.decode(bytes.subarray(start), { stream: true });
  }

  end(): unknown {
    if (this.#depth) throw new SyntaxError('it is not closed');
    return JSON.parse(this.#outline + this.#text + this.#decoder.decode(), (_, value: unknown) =>
      Array.isArray(value) ? this.#lists[value[0]] : value,
    );
  }

  #endOfString(bytes: Uint8Array, from: number): number {
    let at = from + Number(this.#isEscaped);
    while (at < bytes.length && bytes[at] !== QUOTE) at += bytes[at] === BACKSLASH ? 2 : 1;
    this.#inString = at >= bytes.length;
    this.#isEscaped = at > bytes.length;
    return at;
  }

  #addItems(text: string, isBesideComma: boolean): void {
    const items = JSON.parse(`[${text}]`) as unknown[];
    if (isBesideComma && !items.length) throw new SyntaxError('a comma has nothing beside it');
    for (const item of items) this.#lists.at(-1)!.push(this.keep(item));
  }
}
