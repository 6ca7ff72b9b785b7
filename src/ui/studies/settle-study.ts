import { collect, type Delivery, type Receipt } from '../../studies/collect';
import { withPacksKeys } from '../../studies/corrected-key';
import { isOfModel, unclaimedKeys } from '../../studies/decisions';
import { paperOf } from '../../studies/paper';
import type { Return } from '../../studies/return-code';
import { typedAnswers } from '../../studies/review';
import { HERE } from '../../studies/sitting';
import type { Study } from '../../studies/study';
import { packsLoaded } from '../packs/pack-library.svelte';
import { packStore } from '../stores';
import { modelRuns } from './model-runs';
import { storePeopleRuns } from './store-people-runs';
import { studyStore } from './study-store';

/**
 * Changes a stored study, one tab at a time, and then brings all that follows from it up to date:
 * its key, its returns, its reviews and its runs. Gives a receipt for each of the deliveries.
 */
export async function settleStudy(
  id: string,
  change: (stored: Study) => Study | Promise<Study> = (stored) => stored,
  deliveries: Delivery[] = [],
): Promise<Receipt[]> {
  // That reads again the packs of an earlier version, which may correct their keys.
  await packsLoaded();
  return inTurn(id, async (stored) => {
    const [changed, record] = [await change(stored), await packStore.get(stored.pack.id)];
    const study = record ? withPacksKeys(changed, record.pack, record.revisedAtMs) : changed;
    if (study !== stored || study.removed.length) await studyStore.putWithoutRemoved(study);

    // Those who take part in this browser hand nothing in, and need no receipt.
    const here = (await studyStore.sittings(id)).filter(({ entry }) => entry === HERE);
    const codes = here.flatMap(({ code }) => (code ? { name: HERE, text: code } : []));
    await take(study, codes);
    const receipts = await take(study, deliveries);
    const returns = await studyStore.returns(id);
    await eraseUnclaimed(study, returns);
    await storePeopleRuns(study, returns);
    return receipts;
  });
}

/** Stores only returns, which is quick enough for a live class. Settle the study afterwards. */
export const changeReturns = (
  id: string,
  change: (held: Return[]) => Return[],
): Promise<Return[]> =>
  inTurn(id, async ({ removed }) => {
    const changed = change(await studyStore.returns(id));
    await studyStore.putReturns(
      changed.filter(({ participant }) => !removed.includes(participant)),
    );
    return studyStore.returns(id);
  });

const inTurn = <Result>(id: string, work: (stored: Study) => Promise<Result>): Promise<Result> =>
  navigator.locks.request(`throughline study ${id}`, async () => {
    const stored = await studyStore.get(id);
    if (!stored) throw new Error('This study was removed in another tab.');
    return work(stored);
  });

/** For a screen that shows or saves people's results. A study that fails says why on its own page. */
export async function settleStudies(): Promise<void> {
  for (const { design } of await studyStore.list()) {
    await settleStudy(design.id).catch(() => undefined);
  }
}

async function take(study: Study, deliveries: Delivery[]): Promise<Receipt[]> {
  if (!deliveries.length) return [];
  const { accepted, receipts } = collect(deliveries, {
    paper: paperOf(study),
    held: await studyStore.returns(study.design.id),
    removed: study.removed,
    titles: new Map((await studyStore.list()).map(({ design }) => [design.id, design.title])),
  });
  await studyStore.putReturns(accepted);
  return receipts;
}

/** A removed participant's words go from the reviews too, unless someone else gave the same. */
async function eraseUnclaimed(study: Study, returns: Return[]): Promise<void> {
  const reviews = await studyStore.reviews(study.design.id);
  const keys = unclaimedKeys(study, returns, reviews);
  if (!keys.length) return;
  const ids = new Set(study.questions.flatMap(({ id, type }) => (type === 'exact' ? id : [])));
  const models = await modelRuns((run) => run.questions.some(({ id }) => ids.has(id)));
  const rows = models.flatMap(({ rows }) => rows.filter(({ question }) => ids.has(question.id)));
  const ofModels = new Set(typedAnswers(rows, 0).map(({ key }) => key));
  await studyStore.putReviews(
    study.design.id,
    keys.map((key) => [
      key,
      isOfModel(study, key, ofModels) ? { ...reviews.get(key)!, ofModel: true } : undefined,
    ]),
  );
}
