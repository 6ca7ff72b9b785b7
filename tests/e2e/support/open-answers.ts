import type { Page } from '@playwright/test';
import { clip, jsonLines } from './packs';
import { addPack, button, pick } from './steps';
import { expect } from './test';

/** Reference, then answer. */
const PAIRS = [
  ['Sales rose sharply in May.', 'Sales rose sharply in May.'],
  ['The cars were running fast on the big road.', 'The auto runs quickly on a large road.'],
  ['她把钥匙藏了起来', '他把钥匙藏了起来'],
  ['Prices fell.', 'Nobody knows where the lighthouse keeper went'],
];

/** Scores a predictions file for four open questions, and leaves its report on screen. */
export async function scoreOpenAnswers(page: Page) {
  const questions = PAIRS.map(([answer], at) => ({
    id: `q${at}`,
    video: 'v',
    type: 'open',
    question: `Open ${at}?`,
    answer,
  }));
  const predictions = PAIRS.map(([, text], at) => ({ question_id: `q${at}`, raw_response: text }));
  await addPack(page, [jsonLines('questions.jsonl', questions), clip('v.mp4')], 'score');
  await pick(page, button(page, 'Choose a file'), [jsonLines('mine.jsonl', predictions)]);
  await expect(page).toHaveURL(/#\/runs\//);
}

/** The tiny models' scores are arbitrary, so a test that needs certain ones stores them itself. */
export function storeBertScores(page: Page, scores: number[]) {
  const values = PAIRS.map(([, candidate], at) => [`q${at}`, { candidate, value: scores[at] }]);
  const result = { metric: 'bertscore', method: {}, values: Object.fromEntries(values) };
  return page.evaluate(async (stored) => {
    const opening = indexedDB.open('throughline');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction('metrics', 'readwrite');
    transaction.objectStore('metrics').put(stored, [location.hash.split('/')[2]!, 'bertscore']);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, result);
}
