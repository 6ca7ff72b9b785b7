import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newFolder } from '../cli/command';
import { COLOURS_VIDEO } from '../support/tiny-encoder';
import { interopDir } from './python';

// Each model also has to give PyTorch's numbers, in its self-check, before it is used.
test('search downloads the real models, and English and Chinese share one index', async () => {
  const folder = newFolder(
    { 'clip.mp4': readFileSync(COLOURS_VIDEO) },
    { HF_ENDPOINT: process.env.HF_ENDPOINT, THROUGHLINE_CACHE: join(interopDir, 'cli-cache') },
  );
  async function search(text: string) {
    const command = ['search', 'clip.mp4', '--text', text, '--store', 'kept', '--json'];
    const { code, stdout, stderr } = await folder.runApart(command);
    expect(code, stderr).toBe(0);
    return JSON.parse(stdout);
  }

  expect(await search('a plain green screen')).toMatchObject({
    settings: { model: 'clip-vit-b32' },
    spans: [{ start_s: 4, end_s: 8 }],
  });
  const stored = readdirSync(folder.path('kept/vectors')).length;
  expect(await search('纯蓝色的屏幕')).toMatchObject({
    settings: { model: 'clip-vit-b32-multilingual' },
    spans: [{ start_s: 8, end_s: 12 }],
  });
  expect(readdirSync(folder.path('kept/vectors'))).toHaveLength(stored + 1);
});
