import type { HostAccess } from '../pack/remote/hosted-request';
import type { Paper } from './paper';
import { CONTENTS, CONTENTS_FILE, mediaOf, type Contents, type StudyMedia } from './study-contents';

/** The host may want its own sign-in, as a course site does, so cookies go along as usual. */
async function fetchFile(
  url: URL,
  { fetch, signal }: HostAccess,
  init: RequestInit = {},
): Promise<Response> {
  const response = await fetch(url, { ...init, signal });
  // Many hosts answer for a missing file with a page and status 200.
  if (response.ok && !response.headers.get('content-type')?.includes('text/html')) return response;
  throw new Error(`${url.origin}${url.pathname} is missing. The whole folder must be uploaded.`);
}

/** Rejects with a `TypeError` when the host cannot be reached, or does not let this page read it. */
async function contentsAt(folder: URL, access: HostAccess): Promise<Contents> {
  const url = new URL(CONTENTS_FILE, folder);
  const response = await fetchFile(url, access, { cache: 'no-cache' });
  const { data } = CONTENTS.safeParse(await response.json().catch(() => undefined));
  if (data) return data;
  throw new Error(`${url.href} is cut short or altered. The folder must be uploaded again.`);
}

/** An earlier study in the same place had files of the same names, which a browser may still hold. */
const fileOf = (folder: URL, { paper }: Contents, name: string): URL =>
  new URL(`./${name}?${paper.design.id}`, folder);

/** What the page in a published folder shows. */
export async function openPublished(
  folder: URL,
  access: HostAccess,
): Promise<{ paper: Paper; media: StudyMedia }> {
  const contents = await contentsAt(folder, access);
  const get = (name: string, init?: RequestInit): Promise<Response> =>
    fetchFile(fileOf(folder, contents, name), access, init);
  const open = async (name: string): Promise<Blob> => (await get(name)).blob();
  /** A host that cannot serve a part sends it all, and a player could not seek there. */
  async function stream(name: string): Promise<Blob | URL> {
    // The browser's cache would serve a part of any file that it holds.
    const { status, body } = await get(name, {
      headers: { Range: 'bytes=0-1' },
      cache: 'no-store',
    });
    void body?.cancel();
    return status === 206 ? fileOf(folder, contents, name) : open(name);
  }
  const media = mediaOf(contents, open, stream);
  return { paper: contents.paper, media };
}

/**
 * Rejects unless the folder holds all of this study, as it is now. Resolves to false where the host
 * is there but lets no other page read it, which participants do not need.
 */
export async function checkPublished(
  folder: URL,
  { design }: Paper,
  access: HostAccess,
): Promise<boolean> {
  const { fetch, signal } = access;
  const contents = await contentsAt(folder, access).catch(async (error: unknown) => {
    if (!(error instanceof TypeError)) throw error;
    await fetch(folder, { method: 'HEAD', mode: 'no-cors', signal }).catch(() => {
      throw new Error(`${folder.host} could not be reached. Check the address.`);
    });
  });
  if (!contents) return false;
  const { id, title, handIn } = contents.paper.design;
  if (id !== design.id) throw new Error(`That folder holds another study, “${title}”.`);
  if (
    handIn?.experimentId !== design.handIn?.experimentId ||
    handIn?.completionCode !== design.handIn?.completionCode
  ) {
    throw new Error(
      'That folder was saved before you changed how answers come back. Publish again.',
    );
  }
  const page = await (await fetch(folder, { cache: 'no-cache', signal })).text();
  const code = page.match(/assets\/[\w-]+\.(?:js|css)/g);
  if (!code) throw new Error(`${folder.href} does not show the folder’s index.html.`);
  const shown = contents.media.map(({ video, stills = [] }) => [
    ...(video ? [video] : []),
    ...stills.map(({ name }) => name),
  ]);
  for (const names of [code, ...shown]) {
    await Promise.all(
      names.map((name) =>
        fetchFile(fileOf(folder, contents, name), access, { method: 'HEAD' }).catch((error) => {
          // A host's 404 often lacks the header that would let it be read.
          throw error instanceof TypeError
            ? new Error(`${name} could not be fetched there.`)
            : error;
        }),
      ),
    );
  }
  return true;
}
