import { expect, it } from 'vitest';
import { findVideos, foundIn, isAtHand } from '../../../src/ui/runs/run-videos';

const info = { fingerprint: 'same pictures' };
const packWith = (id: string, names: string[]) => ({
  id,
  pack: { videos: names.map((name) => ({ id: name })) },
  probes: new Map(names.map((name) => [name, { kind: 'ok', info }])),
});

it('tells apart twins whose episodes have the same content, also in a moved pack', () => {
  const run = { pack: { id: 'own' }, videos: ['a', 'b'].map((id) => ({ id, info })) };
  const placesIn = (...packs) =>
    [...findVideos(run as never, packs).values()].map(
      ({ open, video }) => `${open.id} ${video.id}`,
    );
  const moved = packWith('moved', ['videos/a', 'videos/b']);
  expect(placesIn(moved, packWith('own', ['a', 'b']))).toEqual(['own a', 'own b']);
  expect(placesIn(moved)).toEqual(['moved videos/a', 'moved videos/b']);
  expect(placesIn(packWith('renamed', ['c']))).toEqual(['renamed c', 'renamed c']);
});

it('does not take a video whose container opens but whose pictures do not for one at hand', () => {
  const open = { ...packWith('own', ['bad', 'good']), filesToAskFor: () => [] };
  open.probes.set('bad', { kind: 'undecodable', info });
  expect(['bad', 'good'].map((id) => isAtHand(foundIn(open as never, id)))).toEqual([false, true]);
  const run = { pack: { id: 'own' }, videos: [{ id: 'bad', info }] };
  expect(findVideos(run as never, [open as never]).get('bad')?.video.id).toBe('good');
});
