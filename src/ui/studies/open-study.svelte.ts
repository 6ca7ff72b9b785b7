import type { ExportedFile } from '../../base/exported-file';
import { bytesWithin } from '../../formats/limits';
import type { MarkedRun } from '../../reports/types';
import type { Delivery, Receipt } from '../../studies/collect';
import type { Condition } from '../../studies/conditions';
import { timeAfter, verdictsOf, withRemoved, type Reviews } from '../../studies/decisions';
import { mergeFile, type Merged } from '../../studies/merge-file';
import { organiserFile, readOrganiserFile } from '../../studies/organiser-file';
import { paperOf, type Paper } from '../../studies/paper';
import { peopleRun } from '../../studies/people-runs';
import { withCurrentScores } from '../../studies/plan-rating';
import type { Return } from '../../studies/return-code';
import { answersToReview, type TypedAnswer, type Verdicts } from '../../studies/review';
import type { Study } from '../../studies/study';
import { forgetRooms } from '../class/kept-rooms';
import { marked, recordedModels, runsAsking } from './model-runs';
import { settleStudy } from './settle-study';
import { removePeopleRuns } from './store-people-runs';
import { studyStore } from './study-store';

export interface People extends MarkedRun {
  condition: Condition;
}

/** By study: what came of a file that was just opened, until the study's page has taken it. */
const justMerged = new Map<string, Merged>();

/** A study on the organiser's side. Each change starts from what is stored, one tab at a time. */
export class OpenStudy {
  study: Study;
  returns = $state.raw<Return[]>([]);
  reviews = $state.raw<Reviews>(new Map());
  /** The stored runs that ask any of the study's questions. */
  models = $state.raw<MarkedRun[]>([]);
  /** The runs that come with the sample. */
  recorded: MarkedRun[] = [];
  readonly id: string;
  readonly paper: Paper;
  readonly verdicts: Verdicts;
  /** For each condition in which someone has answered. */
  readonly people: People[];
  readonly toReview: TypedAnswer[];
  readonly merged: Merged | undefined;

  static async open(id: string): Promise<OpenStudy | undefined> {
    const study = await studyStore.get(id);
    if (!study) return undefined;
    const open = new OpenStudy(study);
    [open.models, open.recorded] = await Promise.all([
      runsAsking(study.questions),
      recordedModels(),
    ]);
    const { rating } = study;
    await (rating
      ? open.update({ rating: withCurrentScores(study, rating, open.models) })
      : open.add([]));
    return open;
  }

  /** Where the study already is, the file's returns are added and the later of two decisions holds. */
  static async import(file: File): Promise<{ id: string; receipts: Receipt[] }> {
    const bytes = await bytesWithin('textBytes', file.name, file);
    const { codes, ...saved } = await readOrganiserFile(file.name, bytes);
    const { id } = saved.study.design;
    const isNew = !(await studyStore.get(id));
    if (isNew) await studyStore.put(saved.study);
    async function merge(study: Study): Promise<Study> {
      const counted = (await studyStore.returns(id)).map(({ participant }) => participant);
      const merged = mergeFile({ study, reviews: await studyStore.reviews(id) }, saved, counted);
      await studyStore.putReviews(id, [...merged.reviews]);
      if (!isNew) justMerged.set(id, merged);
      return merged.study;
    }
    const deliveries = codes.map((text, at) => ({ name: `${file.name}, return ${at + 1}`, text }));
    return { id, receipts: await settleStudy(id, merge, deliveries) };
  }

  private constructor(study: Study) {
    this.id = study.design.id;
    this.study = $state.raw(study);
    this.paper = $derived(paperOf(this.study));
    this.verdicts = $derived(verdictsOf(this.study, this.reviews));
    this.people = $derived(
      study.design.conditions.flatMap((condition) => {
        const results = peopleRun(this.study, this.returns, condition);
        return results ? { condition, ...marked(results) } : [];
      }),
    );
    this.toReview = $derived(answersToReview(this.people, this.models, study.design.seed));
    this.merged = justMerged.get(this.id);
    justMerged.delete(this.id);
  }

  add(deliveries: Delivery[]): Promise<Receipt[]> {
    return this.#change((study) => study, deliveries);
  }

  async update(change: Partial<Study>): Promise<void> {
    await this.#change((study) => ({ ...study, ...change }));
  }

  async setRemoved(participants: string[], areRemoved: boolean): Promise<void> {
    await this.#change((study) => withRemoved(study, participants, areRemoved, Date.now()));
  }

  /** Null takes a verdict back. */
  async judge(verdicts: [key: string, accepted: boolean | null][]): Promise<void> {
    const held = await studyStore.reviews(this.id);
    const nowMs = Math.max(Date.now(), ...Object.values(this.study.correctedAtMs ?? {}));
    await studyStore.putReviews(
      this.id,
      verdicts.map(([key, accepted]) => {
        const { atMs, ofModel = false } = held.get(key) ?? {};
        return [key, { accepted, ofModel, atMs: timeAfter(atMs, nowMs) }];
      }),
    );
    this.reviews = await studyStore.reviews(this.id);
  }

  /** As things are stored now, which another tab may have changed. A full store must not stop it. */
  async organiserFile(): Promise<ExportedFile> {
    await this.add([]).catch(() => undefined);
    return organiserFile(this.study, this.returns, this.reviews);
  }

  async remove(): Promise<void> {
    await removePeopleRuns(this.study);
    await studyStore.remove(this.id);
    forgetRooms(this.id);
  }

  async #change(change: (stored: Study) => Study, deliveries?: Delivery[]): Promise<Receipt[]> {
    const { id } = this;
    const receipts = await settleStudy(id, change, deliveries);
    [this.study, this.returns, this.reviews] = await Promise.all([
      studyStore.get(id).then((study) => study ?? this.study),
      studyStore.returns(id),
      studyStore.reviews(id),
    ]);
    return receipts;
  }
}
