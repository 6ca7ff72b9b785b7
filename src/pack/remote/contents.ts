import { sum } from '../../base/averages';
import { baseName } from '../../base/paths';
import { forwardOnly, partOf, unpacked, type Bytes } from '../../formats/bytes';
import { LimitError, requireExpansion } from '../../formats/limits';
import { error } from '../problems';
import { isDisk } from './archives';
import { withSpan } from './fetch-span';
import { holderKey, keyOf, memberKey, recalled, remember } from './shelf';
import { tarMembers } from './tar-members';
import type { Contents, Holder, Member, RemoteAccess } from './types';

const zipTools = (): Promise<typeof import('./zip-members')> => import('./zip-members');

/** Listing a large tar takes thousands of requests, so a cut should lose only the last few. */
const HOPS_PER_NOTE = 50;

/** Zero where the host does not say. */
export const holderBytes = ({ parts }: Holder): number => sum(parts.map(({ size }) => size));

/** Lists an archive, given its bytes. */
export async function contentsOf(
  holder: Holder,
  bytes: Bytes,
  access: RemoteAccess,
): Promise<Contents> {
  const { path, format, parts } = holder;
  const { size } = bytes;
  if (format === 'file') return { members: [{ path, size, start: 0, end: size }], problems: [] };
  access.onStatus?.(`Reading the list of ${baseName(path)}`);
  if (format === 'tar') return { members: await listTar(holder, bytes, access), problems: [] };
  const starts = parts.map((_, at) => sum(parts.slice(0, at).map(({ size }) => size)));
  return (await zipTools()).zipMembers(bytes, path, parts.some(isDisk) ? starts : [0]);
}

async function listTar(
  holder: Holder,
  bytes: Bytes,
  { shelf, onStatus }: RemoteAccess,
): Promise<Member[]> {
  const { path, parts } = holder;
  const key = keyOf('listed so far', path, holderKey(holder));
  const mayResume = parts.every(({ version }) => version);
  const members = (mayResume && (await recalled<Member[]>(shelf, key))) || [];
  let noted = members.length;
  for await (const member of tarMembers(bytes, path, members.at(-1))) {
    members.push(member);
    const percent = Math.floor((100 * member.start) / bytes.size);
    onStatus?.(`Reading the list of ${baseName(path)}: ${percent}%`);
    // Ever more rarely, or the notes on very many small files would take longer than the list.
    if (members.length < noted + Math.max(HOPS_PER_NOTE, noted / 10)) continue;
    noted = members.length;
    await remember(shelf, key, members);
  }
  await shelf.remove(`${key}.json`);
  return members;
}

/** Puts members on the shelf as plain files. `bytes` are the holder's, from `offset` on. */
export async function shelveMembers(
  holder: Holder,
  members: Member[],
  bytes: Bytes,
  offset: number,
  { shelf, signal }: RemoteAccess,
): Promise<void> {
  const key = holderKey(holder);
  for (const member of members) {
    const { start, end, size, zip } = member;
    const own = partOf(bytes, start - offset, end - start);
    async function* content(): AsyncGenerator<Uint8Array> {
      try {
        if (zip) yield* (await zipTools()).unzipped(own, { ...member, zip });
        else if (size) yield* own.between(0, size);
      } catch (cause) {
        signal?.throwIfAborted();
        if (cause instanceof LimitError) throw cause;
        const message = `${member.path} is damaged, or has changed since the pack was opened.`;
        throw new DamagedMember(message, { cause });
      }
    }
    signal?.throwIfAborted();
    await shelf.put(memberKey(key, member), content());
  }
}

/** It fails that file's questions, and not the other downloads. */
export class DamagedMember extends Error {}

/** Fetches an archive that has to be read whole, and shelves every file in it. */
export function unpackWhole(holder: Holder, access: RemoteAccess): Promise<Contents> {
  const whole = { start: 0, end: holderBytes(holder) || Infinity };
  const unpack = holder.format === 'tar.gz' ? unpackStream : unpackListed;
  return withSpan(holder, whole, access, (bytes) => unpack(holder, bytes, access));
}

async function unpackListed(holder: Holder, bytes: Bytes, access: RemoteAccess): Promise<Contents> {
  const { members, problems } = await contentsOf(holder, bytes, access);
  const sound: Member[] = [];
  access.onStatus?.(`Unpacking ${baseName(holder.path)}`);
  for (const member of members) {
    try {
      await shelveMembers(holder, [member], bytes, 0, access);
      sound.push(member);
    } catch (thrown) {
      if (!(thrown instanceof DamagedMember)) throw thrown;
      // If it stayed listed, each use of it would fetch the whole archive again.
      problems.push(error(member.path, 'This file is damaged in its archive.'));
    }
  }
  return { members: sound, problems };
}

/** In one pass, so that the unpacked tar needs no room beside its files. */
async function unpackStream(
  holder: Holder,
  packed: Bytes,
  access: RemoteAccess,
): Promise<Contents> {
  const content = gunzipped(packed, access.signal);
  const tar = forwardOnly(content);
  const members: Member[] = [];
  access.onStatus?.(`Unpacking ${baseName(holder.path)}`);
  try {
    for await (const member of tarMembers(tar, holder.path)) {
      members.push(member);
      await shelveMembers(holder, [member], tar, 0, access);
    }
    // The checksum comes last.
    while (!(await content.next()).done);
  } finally {
    await content.return();
  }
  return { members, problems: [] };
}

async function* gunzipped(packed: Bytes, signal?: AbortSignal): AsyncGenerator<Uint8Array, void> {
  let seen = 0;
  for await (const chunk of unpacked(packed.between(0, packed.size), 'gzip')) {
    signal?.throwIfAborted();
    requireExpansion('zip', packed.size, (seen += chunk.length));
    yield chunk;
  }
}
