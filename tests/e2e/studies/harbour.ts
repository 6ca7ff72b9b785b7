import type { Page } from '@playwright/test';
import { clip, file, jsonLines } from '../support/packs';
import { button, pick } from '../support/steps';
import { expect } from '../support/test';

export const PASSAGE = 'the key is under the mat';

/** All six question types, on two clips in which second n is a tone of 400 + 100 n Hz. */
export const HARBOUR = [
  file(
    'questions.csv',
    [
      'id,video,type,question,A,B,C,answer,gap_start_s,gap_end_s',
      `gap,butler-did-it,cloze,He said: [Insert subtitle here],,,,${PASSAGE},3,5`,
      'colour,butler-did-it,choice,Which colour?,red,green,blue,B,,',
      'fruit,butler-did-it,multi,Which are fruit?,apple,stone,pear,A;C,,',
      'rain,storm,truefalse,It rains.,,,,True,,',
      'bird,storm,exact,Which bird?,,,,heron,,',
      'why,storm,open,Why does she leave?,,,,She fears the storm,,',
    ].join('\n'),
  ),
  clip('butler-did-it.mp4', 'tones.mp4'),
  clip('storm.webm', 'tones.webm'),
  file(
    'butler-did-it.vtt',
    `WEBVTT\n\n00:00.000 --> 00:03.000\nGood evening.\n\n00:03.000 --> 00:05.000\n${PASSAGE}\n`,
  ),
  file('storm.vtt', 'WEBVTT\n\n00:00.000 --> 00:03.000\nThe wind is rising.\n'),
];

/** Makes a run on the newest pack from replies by question id. */
export async function addPredictions(page: Page, name: string, replies: Record<string, string>) {
  const rows = Object.entries(replies).map(([id, text]) => ({
    question_id: id,
    raw_response: text,
  }));
  await page.goto('#/score');
  await pick(page, button(page, 'Choose a file'), [jsonLines(name, rows)]);
  await expect(page).toHaveURL(/#\/runs\//);
}
