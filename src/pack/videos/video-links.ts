import { nameKey } from '../../base/name-key';
import { cellText } from '../questions/cells';
import type { TableRow } from '../tables/types';
import type { PackVideo } from '../types';
import { looseVideoName } from './video-names';

export interface VideoLink {
  title?: string;
  url?: string;
  length?: string;
}

/** By `looseVideoName`. */
export type VideoLinks = Map<string, VideoLink>;

/** Only web addresses become links: a table's `javascript:` must stay text. */
function webAddress(text: string): string | undefined {
  const address = text.replace(/^(?=www\.)/i, 'https://');
  return /^https?:\/\/\S+$/i.test(address) && URL.canParse(address) ? address : undefined;
}

function firstText(cells: TableRow['cells'], keys: string[]): string {
  const names = Object.keys(cells);
  const texts = keys.map((key) =>
    cellText(cells[names.find((name) => nameKey(name) === key) ?? '']),
  );
  return texts.find(Boolean) ?? '';
}

const NAME_KEYS = ['videoid', 'video'];
const URL_KEYS = ['url', 'videourl', 'link'];

export const listsLinks = (columns: string[]): boolean =>
  [NAME_KEYS, URL_KEYS].every((keys) => columns.some((column) => keys.includes(nameKey(column))));

/** Reads any table with a video and a `url` in each row. */
export function addLinks(rows: TableRow[], links: VideoLinks): void {
  for (const { cells } of rows) {
    const title = firstText(cells, ['videoname', 'videotitle']);
    const url = webAddress(firstText(cells, URL_KEYS));
    const length = firstText(cells, ['videolength', 'videoduration']);
    for (const name of NAME_KEYS.map((key) => firstText(cells, [key])).filter(Boolean)) {
      const key = looseVideoName(name);
      links.set(key, {
        ...(title && { title }),
        ...(url && { url }),
        ...(length && { length }),
        ...links.get(key),
      });
    }
  }
}

export function linkFor(name: string, links: VideoLinks): Pick<PackVideo, 'title' | 'url'> {
  const { title, url = webAddress(name) } = links.get(looseVideoName(name)) ?? {};
  return { ...(title && { title }), ...(url && { url }) };
}
