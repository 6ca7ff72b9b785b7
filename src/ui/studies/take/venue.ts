import { needsVideo } from '../../../studies/conditions';
import { openHostedStudy } from '../../../studies/hosted-study';
import { inStudyPositions, readInvitation } from '../../../studies/invitation';
import { paperOf } from '../../../studies/paper';
import { writeCode, type Return } from '../../../studies/return-code';
import { HERE } from '../../../studies/sitting';
import { readStudyFile } from '../../../studies/study-file';
import { linkDownload } from '../../components/link-download.svelte';
import { coalesced } from '../../runs/coalesced';
import { hostedMedia } from '../stage/study-media';
import { studyStore } from '../study-store';
import { venueOfLink, type Venue } from './link-venue';

export async function linkVenue(segment: string, number: string | undefined): Promise<Venue> {
  const invitation = await readInvitation(segment);
  if (invitation.kind === 'room') {
    const { paper, seat } = invitation;
    const codeOf = (sent: Return): string => writeCode(inStudyPositions(sent, invitation));
    return { paper, entry: `room ${seat}`, seat: () => seat, codeOf };
  }
  const hosted = await openHostedStudy(invitation, new URL(location.href), {
    fetch: linkDownload.newFetch(),
  });
  return venueOfLink(hosted.paper, hostedMedia(hosted, invitation.copied), number);
}

/** Study files that this tab has opened and the browser would not store. */
const unkept = new Map<string, Blob>();

/** Gives the id of the file's study. */
export async function keepStudyFile(file: File): Promise<string> {
  const { id } = (await readStudyFile(file.name, file)).paper.design;
  try {
    // A stored File can be a mere reference, which breaks when the original moves.
    await studyStore.putStudyFile(id, await new Response(file.stream()).blob());
  } catch {
    unkept.set(id, file);
  }
  return id;
}

export async function fileVenue(id: string): Promise<Venue> {
  const file = unkept.get(id) ?? (await studyStore.studyFile(id));
  if (!file) throw new Error('Open the study file again. You will go on where you left off.');
  const { paper, media } = await readStudyFile('The study file', file);
  return { paper, media, entry: 'file', handIn: paper.design.handIn, codeOf: writeCode };
}

const SETTLING_GAP_MS = 1000;

export async function localVenue(id: string): Promise<Venue> {
  const study = await studyStore.get(id);
  if (!study) throw new Error('This study is not in this browser. Ask the organiser for a link.');
  const { localMedia, studyVideos } = await import('../local-media');
  const lacksFiles = [...studyVideos(study).values()].some(
    ({ open, video }) => open.filesToAskFor([video]).length,
  );
  if (lacksFiles && study.design.conditions.some(needsVideo)) {
    throw new Error(
      'Large videos are forgotten at a reload. The organiser can give them again on the study’s page, and the test then goes on where it was.',
    );
  }
  const taken = new Set((await studyStore.returns(id)).map(({ seat }) => seat));
  for (const { seat } of await studyStore.sittings(id)) taken.add(seat);
  function nextFreeSeat(): number {
    let seat = 1;
    while (taken.has(seat)) seat++;
    taken.add(seat);
    return seat;
  }
  const media = localMedia(study);
  // For results that are open in another tab. What fails here is done when they are next opened.
  const { settleStudy } = await import('../settle-study');
  const settle = async (): Promise<void> => void (await settleStudy(id).catch(() => undefined));
  const onprogress = coalesced(() => SETTLING_GAP_MS, settle);
  const paper = paperOf(study);
  return { paper, media, entry: HERE, seat: nextFreeSeat, codeOf: writeCode, onprogress };
}
