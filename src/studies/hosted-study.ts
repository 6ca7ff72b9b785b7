import { messageOf } from '../base/message-of';
import { BENCHMARKS } from '../benchmarks/list';
import { testIn } from '../generator/options';
import type { EncodingControl } from '../media/film-worker';
import type { FileLocation } from '../pack/files';
import { openLocation } from '../pack/open-location';
import { answerText } from '../pack/question';
import { isShortAnswer } from '../pack/questions/question-type';
import { openHostedPack, openListedPack, type HostedPack } from '../pack/remote/hosted';
import {
  isLoopback,
  isWebPage,
  request,
  webAddress,
  type HostAccess,
} from '../pack/remote/hosted-request';
import type { Pack, PackVideo, Question } from '../pack/types';
import { needsVideo } from './conditions';
import type { Timing } from './design';
import { readInvitation, type PackInvitation } from './invitation';
import { fingerprintOf, paperOf, type Paper } from './paper';
import { selectMaterial } from './select-material';

export interface HostedStudy {
  paper: Paper;
  video(at: number, control?: EncodingControl): Promise<Blob | URL>;
}

interface ShownPack {
  pack: Pack;
  open(location: FileLocation, control?: EncodingControl): Promise<Blob | URL>;
}

/** An address that other people's devices can open. */
export function publicAddress(typed: string): URL {
  const url = webAddress(typed);
  if (!isLoopback(url)) return url;
  throw new Error(
    `${url.host} means “this computer”, so nobody else could open it. Give a public https:// address.`,
  );
}

/** The sample that comes with the page at this address, without its videos. */
export const openSample = (page: URL, access: HostAccess): Promise<HostedPack> =>
  openListedPack(new URL('sample-files.json', page), new URL('sample/', page), access, BENCHMARKS);

/** A ready-made test needs no host: its id says how to make it, and its films are drawn here. */
async function openGenerated(id: string, { signal }: HostAccess): Promise<ShownPack> {
  const test = testIn(id);
  if (!test) {
    throw new Error('Another version of Throughline drew this study’s films. Tell the organiser.');
  }
  const { generateInWorker, playableFilm } = await import('../media/film-worker');
  const { zip, pack } = await generateInWorker(test, signal);
  return { pack, open: async (at, control) => playableFilm(await openLocation(at, zip), control) };
}

export async function hostedVideo(
  hosted: ShownPack,
  id: string,
  control?: EncodingControl,
): Promise<Blob | URL> {
  const file = hosted.pack.videos.find((video) => video.id === id)?.file;
  if (file?.kind !== 'found') throw new Error('The video is not where the pack is hosted.');
  return hosted.open(file.location, control);
}

/** What a participant's page does with a link. The pack's answers go no further than this. */
export async function openHostedStudy(
  { address, generated, design, selection, timings, fingerprint, holdCues }: PackInvitation,
  page: URL,
  access: HostAccess,
): Promise<HostedStudy> {
  const hosted = await (generated
    ? openGenerated(generated, access)
    : address === null
      ? openSample(page, access)
      : openHostedPack(publicAddress(address).href, access, BENCHMARKS, holdCues));
  for (const pack of selection.edition ? [hosted.pack] : earlierReadings(hosted.pack)) {
    const { videos, scenes, questions } = selectMaterial(pack, selection, design.seed);
    const timed = videos.map(({ id, subtitles }, at) => {
      const [seconds, firstFrameSeconds] = timings[at] ?? [0, 0];
      return { id, cues: subtitles?.cues ?? [], seconds, firstFrameSeconds };
    });
    const paper = paperOf({ design, selection, questions, videos: timed });
    if (fingerprintOf(paper) === fingerprint) {
      return { paper, video: (at, control) => hostedVideo(hosted, scenes[at]!.video, control) };
    }
  }
  const remedy = selection.edition
    ? 'The organiser must host the same pack, or make a new study.'
    : 'They have changed, or an earlier Throughline misread them. The organiser can send the study file instead.';
  throw new Error(
    `The questions or subtitles of ${address ?? (generated ? 'the generated test' : 'the sample')} are not those that this study was made from. ${remedy}`,
  );
}

/**
 * What version 0.1 may have made of the same files: it left rolling captions as they were written,
 * read no subtitles inside a video, and typed every short answer as exact. Its links are out, and
 * their fingerprints tell which fits.
 */
function earlierReadings(pack: Pack): Pack[] {
  const written = new Map(pack.subtitleFiles.map((subtitles) => [subtitles.file, subtitles]));
  const videos = pack.videos.map((video): PackVideo => {
    const subtitles = video.subtitles?.file === video.id ? undefined : video.subtitles;
    return { ...video, subtitles: subtitles && (written.get(subtitles.file) ?? subtitles) };
  });
  const questions = pack.questions.map((question): Question => {
    const wasExact = question.type === 'open' && isShortAnswer(answerText(question));
    return wasExact ? { ...question, type: 'exact' } : question;
  });
  return [
    { ...pack, videos },
    { ...pack, videos, questions },
  ];
}

/** A page's public address, without query or route. */
export function pageAddress(typed: string): URL {
  const page = publicAddress(typed);
  page.search = '';
  if (!/(\/|\.html?)$/.test(page.pathname)) page.pathname += '/';
  return page;
}

/** Rejects unless Throughline is served at this public address. */
export async function checkPage(typed: string, access: HostAccess): Promise<URL> {
  const page = pageAddress(typed);
  const response = await request(page, access);
  if (isWebPage(response) && (await response.text()).includes('<title>Throughline')) return page;
  throw new Error(`${page.href} is not a Throughline page. Check the address.`);
}

/** Follows a link's last segment as a participant would, and rejects at the first thing amiss. */
export async function checkLink(
  segment: string,
  page: URL,
  access: HostAccess & { tryVideo(source: Blob | URL, isCopied: boolean): Promise<number> },
  onprogress: (fraction: number) => void,
): Promise<void> {
  const invitation = await readInvitation(segment);
  if (invitation.kind !== 'pack') return;
  const { paper, video } = await openHostedStudy(invitation, page, access);
  if (invitation.generated || !paper.design.conditions.some(needsVideo)) return;
  for (const at of paper.videos.keys()) {
    onprogress(at / paper.videos.length);
    try {
      const source = await video(at);
      if (source instanceof URL) await request(source, access, 'HEAD');
      const isCopied = invitation.copied?.includes(at) ?? false;
      checkLength(await access.tryVideo(source, isCopied), paper.videos[at]!);
    } catch (cause) {
      access.signal?.throwIfAborted();
      throw new Error(`Video ${at + 1} of the study fails. ${messageOf(cause)}`, { cause });
    }
  }
}

/** Another video under the same name. A recording may state no length, and sound may run on a little. */
function checkLength(statedSeconds: number, { seconds, firstFrameSeconds }: Timing): void {
  const leeway = firstFrameSeconds + Math.max(3, seconds / 20);
  if (Number.isFinite(statedSeconds) && Math.abs(statedSeconds - seconds) > leeway) {
    throw new Error(
      `It lasts ${Math.round(statedSeconds)} s there, and ${Math.round(seconds)} s in your pack.`,
    );
  }
}
