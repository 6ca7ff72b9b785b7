import type { Character, Cue, TimeSpan } from '../pack/types';
import type { FramesPart, RequestPart } from '../providers/types';
import type { Query, RetrievalSettings, Retrieved } from '../retrieval/types';
import type { StepLog } from './step-log';
import type { Lane } from './trace';
import type { PosedQuestion, PromptLanguage } from './types';

/** How a question is put. Each is a file or a folder, and a line in `list.ts`. */
export interface Method {
  /** As in `--method ID`. */
  id: string;
  label: string;
  /** In a sentence, where the label would not do. */
  noun?: string;
  /** Follows the label in the form. */
  summary?: string;
  /** Absent when the question's request is sent as it is. */
  steps?: Steps;
  /** Present when it searches the frames, which gives it `Task.search`. Each can be left out. */
  chains?: string[];
  /** It is told of the pack's cast, whichever inputs are on. */
  readsCast?: boolean;
}

export interface Steps {
  /** Asks every step through `log`, which keeps the trace and the bill. The last is `ANSWER`. */
  answer(task: Task, log: StepLog): Promise<void>;
  /** What to forecast in place of the direct request. */
  usual(direct: RequestPart[], about: Subject): UsualStep[];
  /** The most requests that one question can take. */
  most(without?: string): number;
  /** By kind, in the order of the trace: a step's heading, and what it is for. */
  kinds: Record<string, (lanes: Lane[]) => { title: string; purpose: string }>;
  /** By kind, its own ways of departing from its recipe. */
  fallbacks?: Record<string, string>;
}

/** One question, and what a method may see of its video. */
export interface Task {
  question: PosedQuestion;
  /** The request that direct prompting would send. Its last part is the question. */
  direct: RequestPart[];
  /** None when subtitles are off, and masked for a cloze. */
  cues: Cue[];
  /** Empty unless the method `readsCast`. */
  cast: Character[];
  language: PromptLanguage;
  search?: Search;
}

export interface Search {
  without?: string;
  limits: { mostFrames: number; windowSeconds: number; within: TimeSpan };
  find(query: Query): Promise<Retrieved>;
  framesAt(timesSeconds: number[]): FramesPart;
}

/** The settings of a method that has chains. */
export interface ChainSettings {
  without?: string;
  retrieval: RetrievalSettings;
}

/** Names for what a step is about. Steps with the same parts are forecast as one request. */
export interface Subject {
  question: string;
  footage: string;
  without?: string;
}

export interface UsualStep {
  parts: RequestPart[];
  /** Absent for the answer, whose length depends on the question. */
  replyTokens?: number;
}

/** Stands for a text that a model has yet to write. */
export const unwritten = (name: string, tokens: number): RequestPart => ({
  kind: 'text',
  text: name.padEnd(4 * tokens),
});
