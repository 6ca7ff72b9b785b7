import { untrack } from 'svelte';
import { beatsOf, showsAnswer, showsReply, type Beat } from '../../../lessons/beats';
import type { TimeSpan } from '../../../pack/types';
import { hideGaps } from '../../../studies/hide-gaps';
import { isAtHand } from '../../runs/run-videos';
import type { AnswerSheet } from './answer-sheet.svelte';
import { Playback } from './playback.svelte';
import type { Example } from './slide';

const AROUND_GAP_SECONDS = 5;

/** How far one slide has got. It starts with its answer hidden, unless the sheet has one for it. */
export class SlideState {
  beat = $state.raw<Beat>({ kind: 'question' });
  /** The visitor's own answer, written as a model's reply would be. */
  given = $state<string>();
  showsModelView = $state(false);
  readonly example = $derived.by(() => this.getExample());
  readonly own = $derived(this.example?.find(this.example.question.video));
  readonly trace = $derived(this.example?.saved?.row.answer?.trace);
  readonly revealed = $derived(showsAnswer(this.beat));
  readonly replyShown = $derived(showsReply(this.beat));
  /** The evidence whose video is in this browser. */
  readonly evidence = $derived(
    (this.example?.question.evidence ?? []).flatMap((span) => {
      const found = this.example!.find(span.video);
      return found ? [{ span, found }] : [];
    }),
  );
  readonly playback: Playback = new Playback(
    () => this.own,
    () => this.#silences,
  );

  /** Where the answer to a cloze or a blank is spoken, while it is hidden. */
  readonly #silences = $derived.by((): TimeSpan[] => {
    const question = this.example?.question;
    if (!question || this.revealed) return [];
    return hideGaps(this.own?.video.subtitles?.cues ?? [], [question]).silences;
  });

  constructor(
    private readonly getExample: () => Example | undefined,
    private readonly sheet?: AnswerSheet,
  ) {
    const given = untrack(() => this.example && sheet?.given(this.example.question));
    this.given = given;
    if (given !== undefined) this.beat = { kind: 'answer' };
  }

  /** The beat one click away on this slide, if there is one. */
  beside(direction: 1 | -1): Beat | undefined {
    if (!this.example) return undefined;
    const beats = beatsOf({
      hasVideo: this.beat.kind === 'watch' || isAtHand(this.own),
      traceSteps: this.trace?.steps.length ?? 0,
      hasReply: !!this.example.saved,
      evidenceSpans: this.evidence.length,
    });
    const at = beats.findIndex((beat) => JSON.stringify(beat) === JSON.stringify(this.beat));
    return beats[at + direction];
  }

  go(beat: Beat): void {
    const { playback } = this;
    this.beat = beat;
    this.showsModelView = false;
    if (!this.revealed) this.given = undefined;
    playback.pause();
    if (beat.kind === 'evidence') {
      const { found, span } = this.evidence[beat.at]!;
      return playback.playSpan(found, span);
    }
    if (beat.kind !== 'answer') playback.show(this.own);
    if (beat.kind !== 'watch') return;
    playback.seconds = 0;
    playback.play();
  }

  answer(given: string): void {
    this.go({ kind: 'answer' });
    this.given = given;
    this.sheet?.keep(this.example!.question, given);
  }

  toggleAnswer(): void {
    this.go({ kind: this.revealed ? 'question' : 'answer' });
  }

  toggleModelView(): void {
    this.playback.pause();
    this.playback.show(this.own);
    this.showsModelView = !this.showsModelView && isAtHand(this.own);
  }

  playAround({ startSeconds, endSeconds }: TimeSpan): void {
    this.playback.playSpan(this.own!, {
      startSeconds: startSeconds - AROUND_GAP_SECONDS,
      endSeconds: endSeconds + AROUND_GAP_SECONDS / 2,
    });
  }
}
