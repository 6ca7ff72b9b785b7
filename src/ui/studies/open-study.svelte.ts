import { bytesWithin } from '../../pack/limits';
import { questionRows } from '../../reports/question-rows';
import type { MarkedRun } from '../../reports/types';
import { collect, type Delivery, type Receipt } from '../../studies/collect';
import type { Condition } from '../../studies/design';
import { readOrganiserFile } from '../../studies/organiser-file';
import { paperOf, type Paper } from '../../studies/paper';
import { peopleRun } from '../../studies/people-runs';
import { withCurrentScores } from '../../studies/plan-rating';
import type { Return } from '../../studies/return-code';
import type { Verdicts } from '../../studies/review';
import type { Study } from '../../studies/study';
import { runsAsking } from './model-runs';
import { removePeopleRuns, storePeopleRuns } from './store-people-runs';
import { studyStore } from './study-store';
import { HERE } from './take/venue';

export interface People extends MarkedRun {
  condition: Condition;
}

/** A study on the organiser's side. Each change starts from what is stored, one tab at a time. */
export class OpenStudy {
  study: Study;
  returns = $state.raw<Return[]>([]);
  verdicts = $state.raw<Verdicts>(new Map());
  /** The stored runs that ask any of the study's questions. */
  models = $state.raw<MarkedRun[]>([]);
  readonly id: string;
  readonly paper: Paper;
  /** For each condition in which someone has answered. */
  readonly people: People[];

  static async open(id: string): Promise<OpenStudy | undefined> {
    const study = await studyStore.get(id);
    if (!study) return undefined;
    const open = new OpenStudy(study);
    open.models = await runsAsking(study.questions);
    await open.add([]);
    if (study.rating)
      await open.update({ rating: withCurrentScores(study, study.rating, open.models) });
    return open;
  }

  /** What this browser already has of the study stays, and the file's returns are added to it. */
  static async import(file: File): Promise<{ id: string; receipts: Receipt[] }> {
    const bytes = await bytesWithin('textBytes', file.name, file);
    const { study, codes, verdicts } = await readOrganiserFile(file.name, bytes);
    const { id } = study.design;
    const held = await studyStore.get(id);
    const removed = [...new Set([...study.removed, ...(held?.removed ?? [])])];
    await studyStore.putWithoutRemoved({ ...(held ?? study), removed });
    const own = await studyStore.verdicts(id);
    for (const [key, accepted] of verdicts) {
      if (!own.has(key)) await studyStore.putVerdict(id, key, accepted);
    }
    const deliveries = codes.map((text, at) => ({ name: `${file.name}, return ${at + 1}`, text }));
    return { id, receipts: await new OpenStudy(held ?? study).add(deliveries) };
  }

  private constructor(study: Study) {
    this.id = study.design.id;
    this.study = $state.raw(study);
    this.paper = paperOf(study);
    this.people = $derived(
      study.design.conditions.flatMap((condition) => {
        const results = peopleRun(study, this.returns, condition);
        return results ? { condition, run: results.run, rows: questionRows(results) } : [];
      }),
    );
  }

  /** Also takes the returns of those who took part in this browser, which need no receipt. */
  add(deliveries: Delivery[]): Promise<Receipt[]> {
    return this.#change(async ({ removed }) => {
      const titles = new Map(
        (await studyStore.list()).map(({ design }) => [design.id, design.title]),
      );
      const take = async (given: Delivery[]): Promise<Receipt[]> => {
        const held = await studyStore.returns(this.id);
        const { accepted, receipts } = collect(given, { paper: this.paper, held, removed, titles });
        await studyStore.putReturns(accepted);
        return receipts;
      };
      const here = (await studyStore.sittings(this.id)).filter(({ entry }) => entry === HERE);
      await take(here.flatMap(({ code }) => (code ? { name: HERE, text: code } : [])));
      return take(deliveries);
    });
  }

  update(change: Partial<Study>): Promise<void> {
    return this.#change((study) => studyStore.put({ ...study, ...change }));
  }

  removeParticipant(participant: string): Promise<void> {
    return this.#change((study) =>
      studyStore.putWithoutRemoved({ ...study, removed: [...study.removed, participant] }),
    );
  }

  async judge(key: string, accepted: boolean | undefined): Promise<void> {
    await studyStore.putVerdict(this.id, key, accepted);
    this.verdicts = await studyStore.verdicts(this.id);
  }

  async remove(): Promise<void> {
    await removePeopleRuns(this.study);
    await studyStore.remove(this.id);
  }

  async #change<Result>(change: (stored: Study) => Promise<Result>): Promise<Result> {
    const stored = async (): Promise<Study> => {
      const study = await studyStore.get(this.id);
      if (study) return study;
      throw new Error('This study was removed in another tab.');
    };
    return navigator.locks.request(`throughline study ${this.id}`, async () => {
      const result = await change(await stored());
      const [study, returns] = [await stored(), await studyStore.returns(this.id)];
      await storePeopleRuns(study, returns);
      this.verdicts = await studyStore.verdicts(this.id);
      [this.study, this.returns] = [study, returns];
      return result;
    });
  }
}
