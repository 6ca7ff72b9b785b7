import { cp, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeOfflineWorker } from '../../../scripts/build/offline-worker';
import { BUILT_PAGE } from '../../support/static-host';
import { REAL_MANIFEST, tinyManifest } from '../../support/tiny-manifest';
import { withList } from '../../support/tiny-models';

/**
 * The built page as another release, quicker than building one: every asset has another name, so
 * none of an earlier release's is left on the host. Its models are tiny, and it has no sample.
 */
export async function makeRelease(folder: string, letter: string) {
  const { entries } = await tinyManifest();
  const names = await readdir(join(BUILT_PAGE, 'assets'));
  const known = new Set(names.map((name) => /-[\w-]{8}\.\w+$/.exec(name)![0]));
  const renamed = (text: string) =>
    text.replace(/-[\w-]{8}\.(?:js|css|wasm)/g, (end) =>
      known.has(end) ? `-${letter}${end}` : end,
    );

  await mkdir(join(folder, 'assets'), { recursive: true });
  for (const path of ['index.html', ...names.map((name) => `assets/${name}`)]) {
    const data = await readFile(join(BUILT_PAGE, path));
    const changed = path.endsWith('.wasm')
      ? data
      : renamed(withList(data.toString(), { real: REAL_MANIFEST, entries }));
    await writeFile(join(folder, renamed(path)), changed);
  }
  for (const name of ['icon.svg', 'sample-poster.jpg']) {
    await cp(join(BUILT_PAGE, name), join(folder, name));
  }
  await writeOfflineWorker(folder);
  return folder;
}

/** Writes a tiny model's files for "Load from a folder", and gives their paths. */
export async function writeTinyModel(id: string, folder: string) {
  await mkdir(folder, { recursive: true });
  const files = [...(await tinyManifest()).hub].filter(([path]) => path.startsWith(`/tiny/${id}/`));
  return Promise.all(
    files.map(async ([, file]) => {
      await writeFile(join(folder, file.name), Buffer.from(await file.arrayBuffer()));
      return join(folder, file.name);
    }),
  );
}
