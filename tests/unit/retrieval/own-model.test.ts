import { expect, test } from 'vitest';
import { describeOwnModel } from '../../../src/retrieval/own-model';
import { tinyEncoderFiles } from '../../support/tiny-encoder';

const describe = (change = {}, label = 'mine') =>
  describeOwnModel(
    label,
    Object.entries({ ...tinyEncoderFiles(), ...change }).map(([name, data]) => ({
      name,
      content: new Blob([data]),
    })),
  );

test('the id follows what changes the vectors, and nothing else', async () => {
  const { id } = await describe();
  expect((await describe({ 'README.md': 'notes' }, 'renamed')).id).toBe(id);
  for (const change of [
    { 'text_model.onnx': 'other' },
    { 'vision_model.onnx_data': 'weights' },
    { 'preprocessor_config.json': '{"image_mean": [0.5, 0.5, 0.5]}' },
  ]) {
    expect((await describe(change)).id).not.toBe(id);
  }
});

test.each([
  ['{"crop_size": {"height": 336, "width": 336}}', 336],
  ['{"crop_size": 256}', 256],
  ['\ufeff{"crop_size": null}', 224],
])('%s gives a side of %i', async (config, side) => {
  expect((await describe({ 'preprocessor_config.json': config })).sidePixels).toBe(side);
});

test.each([
  [{ 'text_model.onnx': '' }, 'mine has no text_model.onnx'],
  [{ 'preprocessor_config.json': '{"image_std": [0, 1, 1]}' }, 'image_std.0'],
  [{ 'preprocessor_config.json': 'mean = 1' }, 'it is not JSON'],
])('%j is refused', async (change, message) => {
  await expect(describe(change)).rejects.toThrow(message);
});
