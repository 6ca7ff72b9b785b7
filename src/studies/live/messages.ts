import { firstOfEach } from '../../base/group-by';
import type { PaperQuestion } from '../paper';
import type { Given } from '../reply-text';
import type { Return } from '../return-code';

/**
 * A relay may lose, repeat or delay any message, so each holds a whole state and never a change.
 * The projector repeats its slide. A phone reports whenever it hears one and has an answer that
 * is not yet stored, or no receipt for that slide.
 */
export const REPEAT_MS = 2000;

export type Answer = Return['answers'][number];

export interface QuestionSlide extends Pick<PaperQuestion, 'type' | 'text' | 'options'> {
  kind: 'question';
  /** Its position in the paper. */
  question: number;
  /** Such as "Question 2 of 9". */
  label: string;
  /** Whether its answer is to be revealed. */
  isQuiz: boolean;
  /** The right answer, once it is revealed. */
  key?: Given;
}

/** What the projector shows, as phones get it. */
export type Slide = {
  /** Rises with every change, so that an old slide is known as old. */
  serial: number;
  title: string;
  consent: string;
} & ({ kind: 'lobby' | 'video' | 'end' } | QuestionSlide);

/** From a phone. */
export interface Report {
  /** New each time that the phone's page opens. */
  visit: string;
  /** Counts the visit's reports. */
  number: number;
  answers: Answer[];
}

/** To one phone, once its report is stored. It repeats `visit` and `number`, so it cannot be old. */
export interface Receipt extends Omit<Report, 'answers'> {
  slide: Slide;
  /** All that is stored for this phone. */
  sent: Return;
  /** The questions of the report. One that is not in `sent` came too late. */
  settled: number[];
  /** By question: whether the answer is right, for the closed questions that are revealed. */
  marks: Record<number, boolean>;
}

/** The first answer to a question stands. */
export function withAnswers(sent: Return, answers: Answer[]): Return {
  const all = [...sent.answers, ...answers];
  return { ...sent, answers: firstOfEach(all, ({ question }) => question) };
}
