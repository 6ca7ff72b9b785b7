import { deflateRawSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { openLocation } from '../../../src/pack/open-location';

const [ONE, TWO] = ['one', 'two'].map((text) => deflateRawSync(text));
const at = (dataOffset) => ({
  source: 'pack.zip',
  size: 3,
  zipEntry: { name: 'a.mp4', dataOffset, compressedSize: ONE.length, method: 'deflated' },
});

test('a video that is opened again is unpacked once, and never mistaken for another', async () => {
  const zip = new Blob([ONE, TWO]);
  const [first, meanwhile] = await Promise.all([0, 0].map((o) => openLocation(at(o), zip)));
  expect(meanwhile).toBe(first);
  expect(await openLocation(at(0), zip)).toBe(first);
  expect(await first.text()).toBe('one');
  expect(await (await openLocation(at(ONE.length), zip)).text()).toBe('two');
  expect(await (await openLocation(at(0), new Blob([TWO]))).text()).toBe('two');
});

test('a video for which there was no room is tried again', async () => {
  const zip = new Blob([ONE]);
  const full = vi.spyOn(Response.prototype, 'blob').mockRejectedValueOnce(new TypeError());
  await expect(openLocation(at(0), zip)).rejects.toThrow('a.mp4 could not be unpacked');
  full.mockRestore();
  expect(await (await openLocation(at(0), zip)).text()).toBe('one');
});
