import { allEntries } from '../../../authoring/changes';
import { aboutOf, EMPTY_PROJECT, newAbout, stamp, type Project } from '../../../authoring/project';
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

function withAbout(project: Project, about: ReturnType<typeof newAbout>): Project {
  return { ...project, about: new Map([[about.id, about]]) };
}

/** Stores the project and fills it. Nothing is left behind if that fails. */
async function create(
  project: Project,
  fill: (open: OpenProject) => Promise<void>,
): Promise<OpenProject> {
  const { id } = aboutOf(project);
  await draftStore.save(id, allEntries(project));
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
  create(withAbout(EMPTY_PROJECT, newAbout(stamp)), (open) => addPack(open, pack));

/** From raw videos, a pack's files, a saved project or a sample to review. */
export async function startFromFiles(given: GivenFile[]): Promise<OpenProject> {
  const saved = await projectAmong(given);
  if (!saved)
    return create(withAbout(EMPTY_PROJECT, newAbout(stamp)), (open) => addFiles(open, given));

  const about = aboutOf(saved);
  const attach = async (open: OpenProject): Promise<void> => {
    const others = given.filter(({ path }) => !/\.json$/i.test(path));
    if (others.length) await addFiles(open, others);
  };
  const existing = await openProject(about.id);
  if (!existing) {
    const reviewCopy = about.sampleOf ? (about.reviewCopy ?? stamp().id) : undefined;
    return create(withAbout(saved, { ...about, reviewCopy }), attach);
  }
  // A reviewer who opens a sample again goes on with it; any other file becomes a copy.
  if (!about.sampleOf) {
    return create(
      withAbout(saved, { ...about, ...stamp(), title: `${about.title} (copy)`, publishedPack: '' }),
      attach,
    );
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
  const isAlone =
    files.length === 1 && /\.json$/i.test(files[0]!.path) && files[0]!.kind === 'table';
  const file = files.find(({ path }) => isProjectFile(path));
  if (file) {
    const excess = excessOver('textBytes', file.location.size);
    if (excess) throw new Error(`${file.path} could not be read: ${excess}.`);
    return readProjectFile(file.path, await file.bytes());
  }
  // It may have been renamed.
  const bytes =
    isAlone && !excessOver('textBytes', files[0]!.location.size)
      ? await files[0]!.bytes()
      : undefined;
  return bytes && claimsToBeProject(bytes) ? readProjectFile(files[0]!.path, bytes) : undefined;
}
