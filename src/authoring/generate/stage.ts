import type { TimeSpan } from '../../pack/types';
import type { Reply } from '../../providers/types';
import type { Change } from '../changes';
import { inOrder, type Maker, type Project, type Video } from '../project';
import type { Prompts } from './prompts-en';

/** What a reply is read against. */
export interface Arrival {
  /** The project as it is now, which may have been edited since the request left. */
  project: Project;
  maker: Extract<Maker, { kind: 'model' }>;
  /** The id of the job's video. */
  video: string;
  /** Unknown while the video's file is absent. */
  durationSeconds: number | undefined;
}

export interface Yield {
  changes: Change[];
  /** One for each item of the reply that could not be used. */
  problems: string[];
  /** False if asking again is the only way forward. */
  isUsable: boolean;
}

/** A heading, its lines, and what to name in brackets after the heading. */
export type Section = [heading: keyof Prompts['headings'], lines: string[], about?: string];

export interface JobContent {
  /** The job is due again when this changes. */
  input?: unknown;
  /** What the prompt shows before its instruction. */
  material?(): Section[];
  instruction(prompts: Prompts): string;
  read(reply: Reply, arrival: Arrival): Yield;
}

/** One request. */
export interface Job extends JobContent {
  /** Unique within its stage. */
  key: string;
  video: Video;
  /** Names it to the person. */
  subject: string;
  /** Where its frames come from, if not from the whole video. */
  span?: TimeSpan;
}

export interface Stage {
  name: string;
  /** Absent where no frame is sent. */
  frames?: { count: number; maxSidePixels: number; optional: boolean };
  /** A reply's usual length, for the forecast. */
  answerTokens: number;
  /** What the person must do first, when there is no job. */
  needs: string;
  jobs(project: Project): Job[];
}

/** One job for each video that `jobFor` has something to ask about. */
export const videoJobs =
  (jobFor: (video: Video, project: Project) => JobContent | undefined): Stage['jobs'] =>
  (project) =>
    inOrder(project.videos).flatMap((video) => {
      const job = jobFor(video, project);
      return job ? { key: video.id, video, subject: video.name, ...job } : [];
    });
