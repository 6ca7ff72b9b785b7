import type { TimeSpan } from '../../pack/types';
import type { Reply } from '../../providers/types';
import type { RetrievalSettings } from '../../retrieval/types';

export const CHAINS = ['plot', 'character'] as const;

export interface ChainSettings {
  /** The paper's ablations leave out one chain. */
  without?: (typeof CHAINS)[number];
  retrieval: RetrievalSettings;
}

/** Each way in which a question can depart from the paper's recipe. */
export const FALLBACKS = {
  'loose-extraction': 'The list of events and characters was not valid JSON, and was read loosely.',
  'no-events': 'No event could be read, so the question itself was searched for.',
  'no-characters': 'No character was listed, so those whom the question names were followed.',
  'too-many-items': 'More events or characters were listed than are followed.',
  nickname: 'A name was matched to a character of the pack by its likeness.',
  'no-portrait': 'A character has no portrait that can be read, and was searched for by text.',
  'below-threshold': 'No frame was above the threshold, so the best ones were taken.',
  'split-event': 'An event was found in several places, and all were described together.',
  'frames-thinned': 'More frames were found than a request may hold, so they were thinned evenly.',
  'character-apart':
    'A character was merged into no event, and stands alone at the end of the chain.',
  'cut-off-step': 'A step was cut off at the output limit, and was used as far as it went.',
  'empty-step': 'A step was refused or empty, and is left out of the chain.',
  'no-chain': 'The chain is empty, so this answer is in effect direct prompting.',
} as const;

export interface Fallback {
  kind: keyof typeof FALLBACKS;
  /** The event, character or step that it befell. */
  subject?: string;
}

/** Where one event or character was found. */
export interface Lane {
  kind: 'event' | 'character';
  label: string;
  searchedBy: 'text' | 'portrait';
  /** Thinned for drawing; each point is the highest score of its stretch. */
  curve: { timesSeconds: number[]; scores: number[] };
  threshold: number;
  spans: TimeSpan[];
  frameTimesSeconds: number[];
}

export interface PaidRequest {
  /** Names the request. Questions that share a step, such as a character, pay for it once. */
  key: string;
  reply: Reply;
}

export interface Step extends PaidRequest {
  kind: 'extract' | 'event' | 'character' | 'merge' | 'answer';
  /** Positions in the trace's lanes: its own first, then the characters that a merge takes in. */
  lanes: number[];
  prompt: string;
  /** The output limit of this request, which a second try may have raised. */
  maxTokens: number;
}

export interface Trace {
  lanes: Lane[];
  /** In the order of the method. The last is the answer, unless the question ended before it. */
  steps: Step[];
  fallbacks: Fallback[];
  /** Steps of earlier tries that were paid for and are not among `steps`. */
  superseded?: PaidRequest[];
}
