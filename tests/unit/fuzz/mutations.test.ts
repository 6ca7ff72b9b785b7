import fc from 'fast-check';
import { test } from 'vitest';
import { expectClearOutcome } from '../../support/fuzz/clear-outcome';
import { FILE_READERS, type FileReader } from '../../support/fuzz/file-readers';
import { mutated } from '../../support/fuzz/mutations';
import { TEXT_READERS } from '../../support/fuzz/text-readers';

const numRuns = Number(process.env.THROUGHLINE_PROPERTY_RUNS ?? 25);
const seed = Number(process.env.THROUGHLINE_PROPERTY_SEED ?? 20261225);

const READERS: [string, FileReader][] = [
  ...Object.entries(TEXT_READERS).map(([name, { valid, read }]): [string, FileReader] => [
    name,
    { valid, read: async (bytes) => read(bytes.toString()) },
  ]),
  ...Object.entries(FILE_READERS),
];

test.for(READERS)(
  'damaged %s: a result or a clear error',
  { timeout: 30_000 + 200 * numRuns },
  async ([, { valid, read }]) => {
    const inputs = valid.map((each) => Buffer.from(each));
    // Inputs that were refused from the start would test only the refusal.
    for (const bytes of inputs) await read(bytes);
    const property = fc.asyncProperty(mutated(inputs), (bytes) =>
      expectClearOutcome(() => read(bytes)),
    );
    await fc.assert(property, { seed, numRuns, timeout: 20_000 });
  },
);
