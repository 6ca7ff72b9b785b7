import { excessOver } from '../formats/limits';
import type { PackFile } from './files';
import type { Manifest } from './manifest';
import { quoted, warning } from './problems';
import type { Problem, Series } from './types';
import { fileFinder } from './videos/file-finder';
import type { MatchedVideos } from './videos/match-videos';

export const portraitsIn = ({ series }: Manifest): string[] =>
  series.flatMap(({ characters }) => characters.flatMap(({ portrait }) => portrait ?? []));

function whyUnusable(found: PackFile[]): string | undefined {
  if (!found.length) return 'is missing';
  if (found.length > 1) return `could be ${found.map(({ path }) => path).join(' or ')}`;
  const excess = excessOver('portraitBytes', found[0]!.location.size);
  return excess && `is left out: ${excess}`;
}

/** The series of every `pack.json`, tied to their videos and portraits. */
export function seriesOf(
  manifests: Manifest[],
  { idOf }: MatchedVideos,
  images: PackFile[],
  problems: Problem[],
): Series[] {
  const findImage = fileFinder(images);
  const byId = new Map<string, Series>();
  for (const { file, series } of manifests) {
    for (const written of series) {
      const warn = (message: string): void =>
        void problems.push(warning(`${file}, series ${quoted(written.id)}`, message));
      const characters = written.characters.map(({ portrait, ...character }) => {
        const found = portrait ? findImage(portrait, file).best : [];
        const fault = whyUnusable(found);
        if (!fault) return { ...character, portrait: found[0]!.location };
        if (portrait) warn(`The portrait ${quoted(portrait)} of ${character.name} ${fault}.`);
        return character;
      });
      let id = written.id;
      for (let repeat = 2; byId.has(id); repeat++) id = `${written.id}-${repeat}`;
      if (id !== written.id)
        warn(`Another series has this id, so this one is called ${quoted(id)}.`);
      const episodes = [...new Set(written.episodes.map((name) => idOf(name, file)))];
      byId.set(id, { ...written, id, episodes, characters });
    }
  }
  return [...byId.values()];
}
