import { existsSync, readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { built, newFolder } from './command';

it('writes the same text twice with no browser, and never into a folder that holds files', async () => {
  const folder = newFolder({ 'mine/notes.txt': 'mine' }, { THROUGHLINE_CHROMIUM: '/no/browser' });
  const first = await folder.run('generate --out a --seed 7 --videos 3 --text-only');
  expect(first).toMatchObject({ code: 0, stderr: expect.stringContaining('4 videos, not 3') });
  const { generatePack } = built('library.js');
  const pack = await generatePack({ out: folder.path('b'), seed: 7, videos: 3, textOnly: true });
  expect(pack.videos.map(({ file }) => file.kind)).toEqual(Array(4).fill('missing'));
  for (const name of ['questions.csv', 'pack.json']) {
    expect(folder.read(`b/${name}`)).toBe(folder.read(`a/${name}`));
  }
  await expect(generatePack({ level: 6 })).rejects.toThrow(/level.*from 1 to 5/);

  const refused = await folder.run('generate --out mine --text-only');
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining('holds other files') });
  expect(readdirSync(folder.path('mine'))).toEqual(['notes.txt']);

  const failed = await folder.run('generate --out c --videos 2');
  expect([failed.code, existsSync(folder.path('c/questions.csv'))]).toEqual([1, false]);
});

async function generated(flags: string) {
  const folder = newFolder();
  expect((await folder.run(`generate --out pack --videos 2 ${flags}`)).code).toBe(0);
  const { videos, problems } = JSON.parse((await folder.run('inspect pack --json')).stdout);
  expect(problems).toEqual([]);
  expect(videos).toMatchObject(Array(2).fill({ duration_s: 48, has_audio: true, width: 960 }));
  return { folder, videos };
}

// Charts take half as long to encode as stories. tests/browser/media/films.test.ts encodes both.
it('writes real videos with sound', async () => {
  const { videos } = await generated('--kind data');
  expect(videos).toMatchObject(Array(2).fill({ file: expect.stringMatching(/\.mp4$/) }));
});

it('writes a story’s portraits', async () => {
  const { folder } = await generated('--kind story --drawn');
  expect(readdirSync(folder.path('pack/portraits')).length).toBeGreaterThan(1);
});
