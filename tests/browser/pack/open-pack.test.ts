import { expect, onTestFinished, test, vi } from 'vitest';
import { OpenPack } from '../../../src/ui/packs/open-pack.svelte';
import { packStore } from '../../../src/ui/stores';
import { packOf } from '../../support/pack-files';
import { fixture } from '../media/clock';

test('with storage full, every video is still checked', async () => {
  const video = await fixture('vp9.webm');
  const bytes = new Uint8Array(await video.arrayBuffer());
  const pack = await packOf({
    'q.csv': 'video,question,answer\none,Who?,Ann\ntwo,Why?,Rain',
    'one.webm': bytes,
    'two.webm': bytes,
  });
  const files = new Map(pack.videos.map(({ id }) => [id, video]));
  const open = new OpenPack({ id: 'full', addedAtMs: 0, pack, sources: [] }, files, new Map());
  onTestFinished(() => open.close());
  const full = vi
    .spyOn(packStore, 'putProbe')
    .mockRejectedValue(new DOMException('', 'QuotaExceededError'));
  onTestFinished(() => full.mockRestore());

  await open.check();
  expect(open.checking.error).toBeUndefined();
  expect([...open.probes.values()].map(({ kind }) => kind)).toEqual(['ok', 'ok']);
});
