import { askedAs } from '../../../lessons/recordings';
import type { Question } from '../../../pack/types';
import { kept, type Kept } from '../../kept';

type Answers = Record<string, string>;

/** A student's first answer to each question of a lesson, which outlives a reload. */
export class AnswerSheet {
  readonly #stored: Kept<Answers>;
  #answers: Answers;

  constructor(name: string) {
    this.#stored = kept('localStorage', `throughline:answers:${name}`);
    this.#answers = $state.raw(this.#stored.read() ?? {});
  }

  given(question: Question): string | undefined {
    return this.#answers[askedAs(question)];
  }

  keep(question: Question, given: string): void {
    // What another tab has stored came first too.
    this.#answers = { [askedAs(question)]: given, ...this.#stored.read(), ...this.#answers };
    // With a full store, the answers still last as long as the lesson is open.
    this.#stored.write(this.#answers);
  }

  clear(): void {
    this.#answers = {};
    this.#stored.write(undefined);
  }
}
