import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadOwnModel } from '../../../src/inference/networks/own-onnx';
import { describeOwnModel } from '../../../src/retrieval/own-model';
import { damaged } from '../../support/damage';
import { tinyEncoderFiles } from '../../support/tiny-encoder-files';

const INTACT = tinyEncoderFiles();

/** The width of the model's vectors, or why it was refused. */
async function load(changed: typeof INTACT) {
  const contents = { ...INTACT, ...changed };
  const blobOf = (name: string) => new Blob([contents[name] as BlobPart]);
  const given = Object.keys(contents).map((name) => ({ name, content: blobOf(name) }));
  const model = await describeOwnModel('mine', given);
  const files = Object.entries(model.files).map(([role, { name }]) => [
    role,
    [{ start: 0, data: blobOf(name) }],
  ]);
  return loadOwnModel({ model, files: Object.fromEntries(files), threads: 1 }).then(
    (towers) => towers.text('red').then(({ width }) => towers.dispose().then(() => width)),
    (error: Error) => error.message,
  );
}

test.each(Object.keys(INTACT))('a damaged %s works or is refused by name', async (name) => {
  const bytes = new Uint8Array(await new Blob([INTACT[name] as BlobPart]).arrayBuffer());
  await fc.assert(
    fc.asyncProperty(damaged(bytes), async (content) => {
      const outcome = await load({ [name]: content });
      if (outcome !== 3)
        expect(outcome).toMatch(/^mine is not a usable model: (\w+\.(onnx|json)|its texts give) /);
    }),
    { seed: 1, numRuns: 40 },
  );
  expect(await load({})).toBe(3);
});

test('a picture size that would fill the memory is refused', async () => {
  expect(await load(tinyEncoderFiles(100_000))).toContain('size 100000, above the limit of 2048');
});
