import type { TimeSpan } from '../../../pack/types';
import { assigner, drawnSeat } from '../../../studies/assignment';
import type { Draft, Given } from '../../../studies/reply-text';
import {
  beginSitting,
  pseudonymFrom,
  stepsLeft,
  withAnswer,
  withCode,
  withOutcome,
  withWatched,
  type Sitting,
  type SittingStore,
} from '../../../studies/sitting';
import { stepsOf, type Step } from '../../../studies/steps';
import { kept } from '../../kept';
import type { Venue } from './link-venue';
import { isPresent, noteAbsent, notePresent } from './presence';

/** A longer pause between two ticks is a sleeping device or a hidden tab, not thought. */
const LONGEST_TICK_SECONDS = 5;

// A write to IndexedDB dies with its page, so the last keys before a reload would be lost there.
const begun = kept<{ participant: string; question: number; draft: Draft }>(
  'sessionStorage',
  'throughline:draft',
);

/** The sitting on this device. A change shows only once it is stored. */
export class LiveSitting {
  shown = $state.raw<Sitting>();
  /** Begun here and left. It goes on only if whoever is here now says that it is theirs. */
  waiting = $state.raw<Sitting>();
  /** Set while the browser refuses to store progress. */
  unsaved = $state(false);
  readonly #seat = $derived(this.shown?.seat);
  readonly #participant = $derived(this.shown?.participant ?? '');
  readonly steps: Step[];
  readonly left: Step[];
  /** `shown`, with the time and the viewing since. */
  #latest?: Sitting;
  #tickedMs = performance.now();
  #saving = false;
  #earlier: number;

  static async open(venue: Venue, store: SittingStore): Promise<LiveSitting> {
    const sittings = await store.sittings(venue.paper.design.id);
    const own = sittings.filter(({ entry }) => entry === venue.entry);
    return new LiveSitting(venue, store, own);
  }

  private constructor(
    readonly venue: Venue,
    private readonly store: SittingStore,
    sittings: Sitting[],
  ) {
    const open = sittings.filter(({ stage }) => stage !== 'put away');
    this.shown = this.#latest = open.find(({ participant }) => isPresent(participant)) ?? open[0];
    if (this.#isLeft()) this.askWho();
    this.#earlier = sittings.length;
    const assign = assigner(venue.paper);
    this.steps = $derived(
      this.#seat ? stepsOf(venue.paper, assign(this.#seat), this.#participant) : [],
    );
    this.left = $derived(this.shown ? stepsLeft(this.steps, this.shown) : []);
  }

  async begin(typedSeat: number | null = null): Promise<void> {
    if (this.#latest) return;
    const left = this.waiting;
    const { paper, entry, media, prolific } = this.venue;
    const seat = this.venue.seat?.(this.#earlier++) ?? typedSeat ?? drawnSeat(Math.random());
    const participant = pseudonymFrom(crypto.getRandomValues(new Uint8Array(6)));
    const { condition } = assigner(paper)(seat);
    const who = { participant, seat, entry, condition, prolific, together: !media };
    this.#latest = beginSitting(paper, who);
    notePresent(participant);
    if (left) await this.#putAwayLeft(left);
    await this.#change((sitting) => sitting);
    this.waiting = undefined;
  }

  /** Back to the first screen, where the same person goes on or another begins. */
  askWho = (): void => {
    noteAbsent();
    this.waiting = this.#latest;
    this.shown = this.#latest = undefined;
  };

  goOn = (): void => {
    if (!this.waiting || this.#latest) return;
    notePresent(this.waiting.participant);
    this.#show(this.waiting);
    this.waiting = undefined;
  };

  /** Call it at every sign of life. */
  stirred = (): void => {
    this.#noticeAbsence();
    if (this.#latest) notePresent(this.#latest.participant);
  };

  /** A class looks at the big screen for long, and not at its phones. */
  #noticeAbsence(): void {
    if (this.#isLeft() && !this.#latest?.together) this.askWho();
  }

  /** One that has ended says whose it is, as does one from Prolific. The self-test is nobody's. */
  #isLeft(): boolean {
    const sitting = this.#latest;
    if (!sitting || sitting.stage === 'ended' || !this.venue.codeOf || this.#saving) return false;
    return !sitting.prolific && !isPresent(sitting.participant);
  }

  /** Its answers stay, as a partial return. */
  async #putAwayLeft(left: Sitting): Promise<void> {
    begun.write(undefined);
    const next: Sitting = { ...left, stage: 'put away', revision: left.revision + 1 };
    const newer = await this.#store(next, left.revision);
    if (newer) await this.#putAwayLeft(newer);
  }

  checked(playback: Sitting['playback']): Promise<void> {
    const stage = this.venue.paper.design.practice ? 'practice' : 'test';
    return this.#change((sitting) => ({ ...sitting, playback, stage, spentSeconds: 0 }));
  }

  /** After the practice, or after stopping early. */
  goToTest = (): Promise<void> =>
    this.#change((sitting) => ({ ...sitting, stage: 'test', spentSeconds: 0 }));

  answer(question: number, given: Given): Promise<void> {
    return this.#change((sitting) => withAnswer(sitting, question, given));
  }

  draftOf(question: number): Draft | undefined {
    const last = begun.read();
    return last?.participant === this.#participant && last.question === question
      ? last.draft
      : undefined;
  }

  keepDraft(question: number, draft: Draft): void {
    begun.write({ participant: this.#participant, question, draft });
  }

  leaveVideo(video: number, outcome: 'went on' | 'skipped'): Promise<void> {
    return this.#change((sitting) => withOutcome(sitting, video, outcome));
  }

  watched(video: number, spans: TimeSpan[], lengthSeconds: number): void {
    this.stirred();
    if (this.#latest?.stage !== 'test') return;
    this.#latest = withWatched(this.#latest, video, spans, lengthSeconds);
  }

  stop = (): Promise<void> => this.#change((sitting) => ({ ...sitting, stage: 'ended' }));

  delivered(deliveredAs: string): Promise<void> {
    return this.#change((sitting) => ({ ...sitting, deliveredAs }));
  }

  putAway = (): Promise<void> => {
    begun.write(undefined);
    return this.#change((sitting) => ({ ...sitting, stage: 'put away' }));
  };

  /** Call it every second, so that a reload loses neither time nor viewing. */
  tick = async (): Promise<void> => {
    this.#noticeAbsence();
    this.#countTime();
    if (this.#latest?.stage !== 'test' || this.#saving || document.hidden) return;
    const { revision } = this.#latest;
    const newer = await this.#store(this.#latest, revision);
    if (newer && this.#latest?.revision === revision) this.#show(newer);
  };

  #countTime(): void {
    const seconds = (performance.now() - this.#tickedMs) / 1000;
    this.#tickedMs = performance.now();
    if (!this.#latest || document.hidden) return;
    const spentSeconds = this.#latest.spentSeconds + Math.min(seconds, LONGEST_TICK_SECONDS);
    this.#latest = { ...this.#latest, spentSeconds };
  }

  async #change(change: (sitting: Sitting) => Sitting): Promise<void> {
    // A second press before the screen has moved on is for the same step.
    if (this.#saving || !this.#latest) return;
    this.#saving = true;
    this.#countTime();
    const { revision } = this.#latest;
    let next: Sitting = { ...change(this.#latest), revision: revision + 1 };
    const isLast = this.shown && next.stage === 'test' && !stepsLeft(this.steps, next).length;
    if (isLast) next = { ...next, stage: 'ended', finished: true };
    next = withCode(next, this.venue.codeOf);
    this.#show((await this.#store(next, revision)) ?? next);
    this.#saving = false;
    this.venue.onprogress?.();
  }

  #show(sitting: Sitting): void {
    this.shown = this.#latest = sitting.stage === 'put away' ? undefined : sitting;
    this.#tickedMs = performance.now();
  }

  async #store(sitting: Sitting, basedOn: number): Promise<Sitting | undefined> {
    try {
      const newer = await this.store.putSitting(sitting, basedOn);
      this.unsaved = false;
      return newer;
    } catch {
      this.unsaved = true;
      return undefined;
    }
  }
}
