import { toBase64 } from '@exodus/bytes/base64.js';
import { applyChanges, put } from '../../../authoring/changes';
import { takeInPack, type TakenIn } from '../../../authoring/intake';
import { stamp } from '../../../authoring/project';
import { isProjectFile } from '../../../authoring/project-file';
import { baseName, extensionOf } from '../../../base/paths';
import type { SourceRecord } from '../../../hosts/browser/store/database';
import { openLocation } from '../../../pack/open-location';
import type { Pack } from '../../../pack/types';
import type { GivenFile } from '../../components/given-files';
import { heavy } from '../../heavy';
import { lookUpSizes, matchSources, sourceOf } from '../../packs/match-sources';
import { pathsOf, type OpenPack } from '../../packs/open-pack.svelte';
import { readInWorker } from '../../packs/read-in-worker';
import type { OpenProject } from './open-project.svelte';

/** Takes new videos, subtitles and packs, and videos given again. */
export async function addFiles(open: OpenProject, given: GivenFile[]): Promise<void> {
  const known = [...open.project.sources.values()].map(({ id, ...rest }) => ({
    ...rest,
    path: id,
  }));
  await lookUpSizes(given);
  const files = matchSources(given, known).map(({ path, file }) => {
    // Cameras give different videos one name. Annotations must stay with the one they describe.
    const isOther = (open.footage.open?.files.get(path)?.size ?? file.size) !== file.size;
    return { path: isOther ? `${file.size}/${path}` : path, file };
  });
  const { pack } = await readInWorker(
    files.map((given) => ({ ...sourceOf(given), content: given.file })),
  );
  pack.problems = pack.problems.filter(({ where }) => !isProjectFile(where));
  if (!pack.videos.length && !(open.project.videos.size && pack.subtitleFiles.length)) {
    const faults = pack.problems.filter(
      ({ message }) => !message.startsWith('No questions, videos'),
    );
    const causes = faults.slice(0, 3).map(({ where, message }) => ` ${where}: ${message}`);
    throw new Error(
      `These files hold no video. Give video files, or folders of numbered frames.${causes.join('')}`,
    );
  }
  const byPath = new Map(files.map(({ path, file }) => [path, file]));
  await absorb(open, pack, files.map(sourceOf), byPath);
}

export const addPack = (open: OpenProject, from: OpenPack): Promise<void> =>
  absorb(open, { ...from.pack, problems: [] }, from.record.sources, from.files);

async function absorb(
  open: OpenProject,
  pack: Pack,
  sources: SourceRecord[],
  files: ReadonlyMap<string, Blob>,
): Promise<void> {
  const portraits = await portraitsOf(pack, files);
  const holders = new Set(pack.videos.flatMap(pathsOf));
  const used = sources.filter(({ path }) => holders.has(path));
  const intake = async (questions: Pack['questions']): Promise<TakenIn> => {
    // A good copy takes the place of a damaged one, and keeps its questions.
    const here = [...open.project.videos.values()].filter(
      (video) => open.footage.isAtHand(video) && !open.footage.faultOf(video.id),
    );
    const atHand = new Set(here.map(({ id }) => id));
    return heavy({ takeInPack })(open.project, { pack: { ...pack, questions }, atHand, portraits });
  };

  const paths = used
    .filter(({ path, size }) => open.project.sources.get(path)?.size !== size)
    .map(({ path }) => path);
  const { changes: placing } = await intake([]);
  const stale = new Set(paths);
  const videos = [...applyChanges(open.project, placing).project.videos.values()]
    .filter((video) => pathsOf(video).some((path) => stale.has(path)))
    .map(({ name }) => name);
  const atHand = used
    .filter(({ path }) => files.has(path))
    .map(({ path }) => ({ path, file: new File([files.get(path)!], baseName(path)) }));
  await open.footage.keep(atHand, { paths, videos });

  // The project may have been edited meanwhile.
  let [before, taken] = [open.project, await intake(pack.questions)];
  while (before !== open.project) [before, taken] = [open.project, await intake(pack.questions)];
  const { changes, problems } = taken;
  const recorded = used.map(({ path, ...source }) =>
    put('sources', { ...stamp(), ...source, id: path }),
  );
  open.commitPlain('adding the files', [...recorded, ...changes]);
  open.problems = [...pack.problems, ...problems];
  await open.footage.follow(open.project);
}

async function portraitsOf(
  pack: Pack,
  files: ReadonlyMap<string, Blob>,
): Promise<Map<string, string>> {
  const portraits = new Map<string, string>();
  for (const { portrait } of pack.series.flatMap(({ characters }) => characters)) {
    const source = portrait && files.get(portrait.source);
    if (!portrait || !source) continue;
    const type = `image/${extensionOf(portrait.zipEntry?.name ?? portrait.source).replace('jpg', 'jpeg')}`;
    const bytes = new Uint8Array(await (await openLocation(portrait, source)).arrayBuffer());
    portraits.set(JSON.stringify(portrait), `data:${type};base64,${toBase64(bytes)}`);
  }
  return portraits;
}
