import { expect, it } from 'vitest';
import { matchSources } from '../../../src/ui/packs/match-sources';

const sources = ['show/q.csv', 'show/s1/ep1.mp4', 'show/s2/ep1.mp4'].map((path, at) => ({
  path,
  size: at + 1,
  modifiedMs: 7,
}));

it.each([
  ['in its folder', 'show/s1/ep1.mp4', 2, 'same', 'show/s1/ep1.mp4'],
  ['alone', 'ep1.mp4', 3, 'same', 'show/s2/ep1.mp4'],
  ['in a renamed folder', 'copy/s1/ep1.mp4', 2, 'same', 'show/s1/ep1.mp4'],
  ['edited', 'q.csv', 9, 'changed', 'show/q.csv'],
  ['with the name of two others', 'ep1.mp4', 9, 'new', 'ep1.mp4'],
  ['from another season', 'show/s3/ep1.mp4', 9, 'new', 'show/s3/ep1.mp4'],
])('places a file given %s', (_, given, size, kind, path) => {
  const file = new File([new Uint8Array(size)], 'name', { lastModified: 7 });
  expect(matchSources([{ path: given, file }], sources)).toEqual([{ kind, path, file }]);
});
