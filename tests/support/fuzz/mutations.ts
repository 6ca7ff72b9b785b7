import fc from 'fast-check';

/** What parsers give meaning to, and what tends to surprise them. */
// prettier-ignore
const TOKENS = [
  ...'"\'{}[](),;:|\\/<>&#*-.=0919\n\r\t \0', '\ufeff', '\u2028', '“', '”', '（', '，', '一', '😀', '""', '-->',
  '__proto__', 'constructor', 'toString', 'null', 'NaN', '-1', '1e999', '9'.repeat(25), '\\u', '\\n', '/*', '//', '```',
  '<answer>', '</answer>', '<think>', '{"toString":1}', '[[]]', '[Insert subtitle here]', '00:00:01,000', 'A. ', 'Answer: ',
].map((token) => Buffer.from(token));
const NUMBERS = [
  'ff',
  'ffffffff',
  '7fffffff',
  '00000000',
  '00000001',
  '00000008',
  '00000009',
  '80',
];

// prettier-ignore
const VALUES = [
  null, true, 0, -1, 0.5, 27, 2 ** 31, 1e308, '', ' ', 'x', '__proto__', 'constructor', [], [[]], [null], [0], [''], {},
  { toString: 1 }, [{ toString: 1 }], { length: 1e9 }, JSON.parse('{"__proto__":{"polluted":true}}'),
];
const KEYS = ['__proto__', 'constructor', 'prototype', 'toString', 'length', ''];

type Mutation = (bytes: Buffer) => Buffer;

// Unbiased, so that the middle of a file is reached as often as its ends.
const pick = fc.noBias(fc.nat(1e6));

const splice = (
  inserted: fc.Arbitrary<Buffer>,
  removed: (length: number, inserted: Buffer) => number,
): fc.Arbitrary<Mutation> =>
  fc.tuple(pick, inserted, fc.nat(30)).map(([place, piece, length]) => (bytes) => {
    const at = place % (bytes.length + 1);
    return Buffer.concat([
      bytes.subarray(0, at),
      piece,
      bytes.subarray(at + removed(length, piece)),
    ]);
  });

const token = fc.constantFrom(...TOKENS);
const number = fc.oneof(
  fc.constantFrom(...NUMBERS).map((hex) => Buffer.from(hex, 'hex')),
  fc.uint8Array({ minLength: 1, maxLength: 2 }).map((bytes) => Buffer.from(bytes)),
);

const ofBytes = fc.oneof(
  splice(token, () => 0),
  splice(token, (length) => length),
  splice(number, (_, piece) => piece.length),
  splice(fc.constant(Buffer.alloc(0)), (length) => length),
  pick.map(
    (place): Mutation =>
      (bytes) =>
        bytes.subarray(0, place % (bytes.length + 1)),
  ),
  fc.tuple(pick, pick, fc.nat(200)).map(([from, to, length]): Mutation => (bytes) => {
    const [start, at] = [from, to].map((place) => place % (bytes.length + 1));
    return Buffer.concat([
      bytes.subarray(0, at),
      bytes.subarray(start, start + length),
      bytes.subarray(at),
    ]);
  }),
);

function* placesIn(value: unknown): Generator<[holder: object, key: string]> {
  if (typeof value !== 'object' || !value) return;
  for (const [key, inner] of Object.entries(value)) {
    yield [value, key];
    yield* placesIn(inner);
  }
}

/** Replaces, renames or removes one value of JSON or JSON Lines, which stays well formed. */
const ofJson = fc
  .tuple(pick, fc.constantFrom(...VALUES), fc.constantFrom(...KEYS), fc.nat(5))
  .map(([place, odd, name, action]): Mutation => (bytes) => {
    const text = bytes.toString();
    const values = parsedAll([text]) ?? parsedAll(text.trim().split('\n'));
    const places = [...placesIn(values)];
    if (!places.length) return bytes;
    const [holder, key] = places[place % places.length];
    const value = action === 0 ? holder[key] : structuredClone(odd);
    if (action < 2) delete holder[key];
    const field = { value, enumerable: true, configurable: true, writable: true };
    if (action > 1) Object.defineProperty(holder, key, field);
    else if (!action && !Array.isArray(holder)) Object.defineProperty(holder, name, field);
    return Buffer.from(values!.map((each) => JSON.stringify(each)).join('\n'));
  });

function parsedAll(texts: string[]): unknown[] | undefined {
  try {
    return texts.map((text) => JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** One of the valid inputs, with one to four things wrong with it. */
export const mutated = (valid: Buffer[]): fc.Arbitrary<Buffer> =>
  fc.constantFrom(...valid).chain((bytes) => {
    const isJson = /^\s*[[{]\s*["{]/.test(bytes.toString('latin1', 0, 20));
    const mutation = isJson
      ? fc.oneof({ arbitrary: ofJson, weight: 4 }, { arbitrary: ofBytes, weight: 1 })
      : ofBytes;
    return fc
      .array(mutation, { minLength: 1, maxLength: 4 })
      .map((mutations) => mutations.reduce((changed, mutate) => mutate(changed), bytes));
  });
