import { applyChanges, put, type Change } from '../../../src/authoring/changes';
import { takeInPack } from '../../../src/authoring/intake';
import { newItem } from '../../../src/authoring/items';
import { aboutOf, EMPTY_PROJECT, newAbout, type Project } from '../../../src/authoring/project';
import type { Pack } from '../../../src/pack/types';

let count = 0;
export const stamp = () => ({ id: `e${++count}`, order: count });

export const changed = (project: Project, ...changes: Change[]) =>
  applyChanges(project, changes).project;

export const emptyProject = (about = {}) =>
  changed(EMPTY_PROJECT, put('about', { ...newAbout(stamp), ...about }));

export const withAbout = (project: Project, about: object) =>
  changed(project, put('about', { ...aboutOf(project), ...about }));

export const video = (id: string, fields = {}) =>
  put('videos', {
    ...stamp(),
    ...{
      id,
      name: `${id}.mp4`,
      path: `${id}.mp4`,
      title: '',
      url: '',
      series: '',
      cues: [],
      transcribedBy: '',
    },
    file: { kind: 'missing' },
    ...fields,
  });

export const itemOf = (fields = {}) =>
  newItem({
    ...stamp(),
    video: 'v',
    text: `Who comes in scene ${count}?`,
    options: ['Ann', 'Bob', 'Cyd'],
    right: [1],
    ...fields,
  });

export const item = (fields = {}) => put('items', itemOf(fields));

export const fact = (id: string, value: number | null, startSeconds: number, fields = {}) =>
  put('facts', {
    ...stamp(),
    ...{
      id,
      video: 'v',
      startSeconds,
      endSeconds: startSeconds + 1,
      value,
      unit: 't',
      measure: 'Catch',
    },
    ...{
      insight: '',
      text: id,
      type: 'Value',
      parameters: '',
      context: '',
      breakdown: '',
      focus: '',
    },
    maker: { kind: 'person' },
    ...fields,
  });

export const cues = (...texts: string[]) =>
  texts.map((text, at) => ({ startSeconds: 2 * at, endSeconds: 2 * at + 2, text }));

export const PORTRAIT = 'data:image/jpeg;base64,/9j/4A==';

export function withPack(project: Project, pack: Pack, atHand = new Set(project.videos.keys())) {
  const locations = pack.series.flatMap(({ characters }) =>
    characters.flatMap((each) => each.portrait ?? []),
  );
  const portraits = new Map(locations.map((location) => [JSON.stringify(location), PORTRAIT]));
  return changed(project, ...takeInPack(project, { pack, atHand, portraits }).changes);
}
