import { seatsFrom } from '../../../studies/assignment';
import type { HandIn } from '../../../studies/design';
import type { Paper } from '../../../studies/paper';
import { prolificIdsIn, type ProlificIds } from '../../../studies/prolific';
import { writeCode, type Return } from '../../../studies/return-code';
import type { StudyMedia } from '../../../studies/study-contents';

/** A study as one device has it. */
export interface Venue {
  paper: Paper;
  /** Absent when the class watches on a projector. */
  media?: StudyMedia;
  /** Tells the sittings that began this way from others of the same study. */
  entry: string;
  /** From the number of people who came this way before. Without it, a seat is drawn or typed. */
  seat?: (earlier: number) => number;
  /** Absent where nothing is handed in. */
  codeOf?: (sent: Return) => string;
  /** Where the code is sent at the end. Without it, the person sends it. */
  handIn?: HandIn;
  /** Says who is here, so nobody else takes a turn. */
  prolific?: ProlificIds;
  /** Called once a step is stored. */
  onprogress?: () => void;
}

/** For someone who has followed a link, with or without a number. */
export function venueOfLink(paper: Paper, media: StudyMedia, number?: string | null): Venue {
  const [seat, prolific] = [seatsFrom(number), prolificIdsIn(location.href)];
  const ways = ['link', seat?.(0), prolific && `prolific ${prolific.PROLIFIC_PID}`];
  const entry = ways.filter(Boolean).join(' ');
  return { paper, media, entry, seat, prolific, handIn: paper.design.handIn, codeOf: writeCode };
}
