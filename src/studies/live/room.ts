import { answerText } from '../../pack/question';
import { assigner } from '../assignment';
import type { Condition } from '../conditions';
import { paperOf, type Paper } from '../paper';
import { questionsIn, stepsOf, type Step } from '../steps';
import type { Study } from '../study';
import type { Slide } from './messages';
import { newSecret } from './seal';

/** A longer one, such as a cloze of a whole subtitle file, is read on the big screen. */
const LONGEST_SENT_CHARACTERS = 1000;

/** For the study's report, since such a score is no baseline. */
export const QUIZ_NOTE =
  'On the projector this was a quiz: a question was shown while its video played, and its answer before the next.';

/** How answers come back. Without one, they come through this computer if it shares the class. */
export type Way =
  | { kind: 'relay'; page: string; relay: string }
  /** Without the questions that were answered live before, which would count twice. */
  | { kind: 'codes'; without: number[] };

/** One class at the projector: all that a reload must not lose, besides the answers. */
export interface Room {
  secret: string;
  serial: number;
  way?: Way;
  /** The phones' page that was chosen, where this computer is on several networks. */
  sharedPage?: string;
  /** Whether each question's answer is shown before the next. */
  reveals: boolean;
  /** 0 is the lobby, then come the steps, and then the end. */
  at: number;
  /** Questions that have been shown. Each takes answers until it is revealed. */
  asked: number[];
  revealed: number[];
  /** The pseudonyms of the phones that have joined. */
  names: string[];
}

export const newRoom = (reveals: boolean): Room => ({
  secret: newSecret(),
  serial: 0,
  reveals,
  at: 0,
  asked: [],
  revealed: [],
  names: [],
});

/** For another class in the same place: a new code, and every question open again. */
export const nextRoom = ({ reveals, way, sharedPage }: Room): Room => ({
  ...newRoom(reveals),
  way: way?.kind === 'codes' ? { ...way, without: [] } : way,
  sharedPage,
});

/** The questions in the paper's order, each after the videos that it is the first to need. */
function inPaperOrder(steps: Step[]): Step[] {
  const shown = new Set<number>();
  return steps
    .filter(({ question }) => question !== undefined)
    .sort((a, b) => a.question! - b.question!)
    .flatMap((step) => {
      const needed = [...(step.needs ?? []), step.video].sort((a, b) => a - b);
      const unseen = needed.filter((video) => !shown.has(video));
      for (const video of unseen) shown.add(video);
      return [...unseen.map((video) => ({ video })), step];
    });
}

/** What one class is shown of a study, and where the clicker takes it. */
export class Programme {
  readonly paper: Paper;
  readonly condition: Condition;
  /** In the order in which a phone on its own asks them, as it does for codes. */
  readonly #steps: Step[];
  readonly #liveSteps: Step[];

  constructor(
    readonly study: Study,
    readonly seat: number,
  ) {
    this.paper = paperOf(study);
    const assignment = assigner(this.paper)(seat);
    this.condition = assignment.condition;
    this.#steps = stepsOf(this.paper, assignment, '');
    this.#liveSteps = study.quiz ? inPaperOrder(this.#steps) : this.#steps;
  }

  stepsIn({ way }: Room): Step[] {
    if (way?.kind === 'codes') {
      return this.#steps.filter(({ question = -1 }) => !way.without.includes(question));
    }
    return this.#liveSteps;
  }

  stepIn(room: Room): Step | undefined {
    return this.stepsIn(room)[room.at - 1];
  }

  /** Codes come back after the class, so there an answer that was shown could be copied. */
  revealsIn({ reveals, way }: Room): boolean {
    return reveals && way?.kind !== 'codes';
  }

  labelIn(room: Room): string {
    const [steps, step] = [this.stepsIn(room), this.stepIn(room)];
    if (!step) return room.at ? 'The end' : 'Joining';
    const [noun, all, own] =
      step.question === undefined
        ? ['Video', [...new Set(steps.map(({ video }) => video))], step.video]
        : ['Question', questionsIn(steps), step.question];
    return `${noun} ${all.indexOf(own) + 1} of ${all.length}`;
  }

  /** The room with the answer of its question shown, if there is one to show. */
  reveal(room: Room): Room | undefined {
    const question = this.stepIn(room)?.question;
    if (question === undefined || !this.revealsIn(room) || room.revealed.includes(question)) {
      return undefined;
    }
    return { ...room, revealed: [...room.revealed, question] };
  }

  /** The room one click on or back, if it can go there. A revealed question stays revealed. */
  move(room: Room, by: 1 | -1): Room | undefined {
    const revealed = by > 0 && this.reveal(room);
    if (revealed) return revealed;
    const steps = this.stepsIn(room);
    // In a quiz a video plays beside its first question. In a baseline it is watched first.
    const playsBeside = (at: number): boolean =>
      this.revealsIn(room) &&
      !!steps[at - 1] &&
      steps[at - 1]!.question === undefined &&
      steps[at]?.video === steps[at - 1]!.video;
    const at = room.at + by * (playsBeside(room.at + by) ? 2 : 1);
    if (at < 0 || at > steps.length + 1) return undefined;
    // Looking through the slides before anyone has joined uses no question up.
    if (!at && !room.names.length) return { ...room, at, asked: [], revealed: [] };
    const question = steps[at - 1]?.question;
    const isNew = question !== undefined && !room.asked.includes(question);
    return { ...room, at, asked: isNew ? [...room.asked, question] : room.asked };
  }

  slideIn(room: Room): Slide {
    const { title, consent } = this.paper.design;
    const all = { serial: room.serial, title, consent };
    const step = this.stepIn(room);
    if (!step) return { ...all, kind: room.at ? 'end' : 'lobby' };
    const { question } = step;
    if (question === undefined) return { ...all, kind: 'video' };
    const { type, text, options } = this.paper.questions[question]!;
    const keyed = this.study.questions[question]!;
    return {
      ...all,
      kind: 'question',
      question,
      label: this.labelIn(room),
      isQuiz: this.revealsIn(room),
      type,
      text: text.length > LONGEST_SENT_CHARACTERS ? '' : text,
      options,
      ...(room.revealed.includes(question) && {
        key: keyed.answer.kind === 'text' ? answerText(keyed) : keyed.answer.indices,
      }),
    };
  }
}
