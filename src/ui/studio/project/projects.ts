import { allEntries } from '../../../authoring/changes';
import {
  aboutOf,
  EMPTY_PROJECT,
  newAbout,
  stamp,
  type About,
  type Project,
} from '../../../authoring/project';
import { claimsToBeProject, isProjectFile, readProjectFile } from '../../../authoring/project-file';
import { excessOver } from '../../../formats/limits';
import { inputFileFromBlob } from '../../../pack/files';
import { listFiles } from '../../../pack/list-files';
import type { GivenFile } from '../../components/given-files';
import { LastingMap } from '../../lasting.svelte';
import type { OpenPack } from '../../packs/open-pack.svelte';
import { packStore, runStore } from '../../stores';
import { addFiles, addPack } from './add-files';
import { draftStore, ownerOf } from './draft-store';
import { OpenProject } from './open-project.svelte';

/** Kept for the life of the page, so that generation and undo outlast a visit to another screen. */
const opened = new LastingMap<Promise<OpenProject | undefined>>();

export async function openProject(id: string): Promise<OpenProject | undefined> {
  let open: OpenProject | undefined;
  try {
    open = await opened.getOrMake(id, async () => {
      const made = new OpenProject(id);
      return (await made.load()) ? made : undefined;
    });
  } finally {
    if (!open || open.isRemoved) opened.delete(id);
  }
  return open?.isRemoved ? openProject(id) : open;
}

export async function removeProject(id: string): Promise<void> {
  (await openProject(id))?.announceRemoval();
  await Promise.all([
    draftStore.remove(id),
    packStore.remove(ownerOf(id)),
    runStore.remove(ownerOf(id)),
  ]);
}

/** Stores the project and fills it. Nothing is left behind if that fails. */
async function create(
  content: Project,
  about: About,
  fill: (open: OpenProject) => Promise<void>,
): Promise<OpenProject> {
  const { id } = about;
  await draftStore.save(id, allEntries({ ...content, about: new Map([[id, about]]) }));
  try {
    const open = (await openProject(id))!;
    await fill(open);
    open.history = { past: [], future: [] };
    return open;
  } catch (error) {
    await removeProject(id);
    throw error;
  }
}

export const startFromPack = (pack: OpenPack): Promise<OpenProject> =>
  create(EMPTY_PROJECT, newAbout(stamp), (open) => addPack(open, pack));

/** From raw videos, a pack's files, a saved project or a sample to review. */
export async function startFromFiles(given: GivenFile[]): Promise<OpenProject> {
  const saved = await projectAmong(given);
  if (!saved) return create(EMPTY_PROJECT, newAbout(stamp), (open) => addFiles(open, given));

  const about = aboutOf(saved);
  const attach = async (open: OpenProject): Promise<void> => {
    const others = given.filter(({ path }) => !/\.json$/i.test(path));
    if (others.length) await addFiles(open, others);
  };
  const existing = await openProject(about.id);
  if (!existing) {
    const reviewCopy = about.sampleOf ? (about.reviewCopy ?? stamp().id) : undefined;
    return create(saved, { ...about, reviewCopy }, attach);
  }
  // A reviewer who opens a sample again goes on with it; any other file becomes a copy.
  if (!about.sampleOf) {
    const title = `${about.title} (copy)`;
    return create(saved, { ...about, ...stamp(), title, publishedPack: '' }, attach);
  }
  await attach(existing);
  return existing;
}

/** The project file among some files, or in one of their zips. */
async function projectAmong(given: GivenFile[]): Promise<Project | undefined> {
  const files = await listFiles(
    given.map(({ path, file }) => inputFileFromBlob(path, file)),
    [],
  );
  const named = files.find(({ path }) => isProjectFile(path));
  // A JSON file that comes alone may be a project that was renamed.
  const lone = files.length === 1 && files[0]!.kind === 'table' && /\.json$/i.test(files[0]!.path);
  const file = named ?? (lone ? files[0] : undefined);
  if (!file) return undefined;
  const excess = excessOver('textBytes', file.location.size);
  if (excess && named) throw new Error(`${file.path} could not be read: ${excess}.`);
  if (excess) return undefined;
  const bytes = await file.bytes();
  return named || claimsToBeProject(bytes) ? readProjectFile(file.path, bytes) : undefined;
}
