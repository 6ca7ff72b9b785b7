import { utf8ToBytes } from '@noble/hashes/utils.js';
import { hashOfText } from '../../base/hashes';
import { extensionOf } from '../../base/paths';
import { readBytes } from '../../formats/bytes';
import { withoutQuery } from './hosted-request';
import type { Holder, Member, Shelf, WebFile } from './types';

export const keyOf = (...parts: unknown[]): string =>
  hashOfText(JSON.stringify(parts)).slice(0, 32);

/** A file keeps its key in the Hub's later commits, and under another signature. */
const identityOf = ({ url, size, version, isPinned }: WebFile): unknown[] => [
  isPinned ? url.replace(/\/resolve\/\w+\//, '/') : version ? withoutQuery(url) : url,
  size,
  version,
];

export const holderKey = ({ parts }: Pick<Holder, 'parts'>): string => keyOf(parts.map(identityOf));

/** With the file's own ending, by which a browser and a player know its type. */
export const memberKey = (holderKey: string, { path, start, size, zip }: Member): string =>
  `${holderKey}-${start}-${size}-${zip?.crc32 ?? 0}.${extensionOf(path).replace(/\W/g, '')}`;

/** The size of the member that has this key, which saves opening it. */
export function sizeIn(key: string): number | undefined {
  const size = /^\w+-\d+-(\d+)-/.exec(key)?.[1];
  return size === undefined ? undefined : Number(size);
}

export async function recalled<Value>(shelf: Shelf, key: string): Promise<Value | undefined> {
  const kept = await shelf.get(`${key}.json`);
  try {
    return kept && JSON.parse(new TextDecoder().decode(await readBytes(kept)));
  } catch {
    // It can be fetched again.
    return undefined;
  }
}

export const remember = (shelf: Shelf, key: string, value: unknown): Promise<void> =>
  shelf.put(`${key}.json`, [utf8ToBytes(JSON.stringify(value))]);
