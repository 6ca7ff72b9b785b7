import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { makeRelease, writeTinyModel } from '../e2e/hosting/builds';
import { clip, file, jsonLines, numberedPack, numberOf, sortedNumbers } from '../e2e/support/packs';
import type { ProviderServer } from '../support/provider-server';
import type { GivenFile, Person } from './person';
import { FOLDER, KEY, test } from './test';

async function startRun(person: Person, server: ProviderServer, sampleSize?: number) {
  await person.selects(/^Provider/, 'compatible');
  await person.types(/^Server URL/, server.baseUrl('compatible'));
  await person.types(/^API key/, KEY);
  await person.types(/^Model name/, 'test-model');
  await person.unfolds(/^Settings/);
  await person.types(/^Number of frames/, '3');
  await person.types(/^Requests at a time/, '1');
  if (sampleSize) await person.types(/^Sample size/, `${sampleSize}`);
  await person.clicks(/^Start the run$/);
}

async function answerUntil(person: Person, end: RegExp) {
  const next = /^(Go to the questions|I don’t know|A\n.+)$/m;
  for (let shown = ''; ;) {
    const hasMoved = (text: string) => text !== shown && (next.test(text) || end.test(text));
    await expect.poll(person.text).toSatisfy(hasMoved);
    shown = await person.text();
    if (end.test(shown)) return;
    await person.clicks(next);
    if (/^Confirm$/m.test(shown)) await person.clicks(/^Confirm$/);
  }
}

async function expectVideoToPlay(person: Person) {
  const seconds = () => person.page.evaluate(() => document.querySelector('video')!.currentTime);
  await expect.poll(seconds).toBeGreaterThan(0.5);
}

const textOf = ({ buffer }: GivenFile) => buffer.toString();

async function expectTextMetrics(person: Person) {
  await person.goesTo('#/score/new');
  const question = { id: 'q', video: 'v', type: 'open', question: 'Why?', answer: 'The cars ran.' };
  await person.gives(/^Choose files$/, [jsonLines('questions.jsonl', [question]), clip('v.mp4')]);
  await person.gives(/^Choose a file$/, [
    jsonLines('mine.jsonl', [{ question_id: 'q', raw_response: 'The cars ran.' }]),
  ]);
  await person.sees(/METEOR\s+\d/);
  const { scores } = JSON.parse(textOf(await person.saves(/^predictions\.jsonl$/)));
  expect(scores.bleu2).toBe(1);
  expect(scores.meteor).toBeGreaterThan(0.98);
}

/** fp32 runs on the page's own kernels, and int8 on ONNX Runtime. */
async function expectBertScore(person: Person, scratch: string) {
  await person.unfolds(/BERTScore/);
  await person.givesPaths(/^Load from a folder$/, await writeTinyModel('roberta-large', scratch));
  for (const precision of ['fp32', 'int8']) {
    await person.selects(/^Precision/, precision);
    await person.clicks(/^Add BERTScore/);
    await person.sees(`With roberta-large, layer 2, ${precision}`);
    const scored = JSON.parse(textOf(await person.saves(/^predictions\.jsonl$/)));
    expect(scored.scores.bertscore).toBeCloseTo(1, 3);
  }
}

test('a run is reloaded, resumed, read and exported', async ({ person, host, server }) => {
  server.options.respond = ({ index }) => (index === 2 ? { fault: 'hang' } : 'B');
  await person.page.goto(`${host.origin}${FOLDER}/#/test/new`);
  await person.gives(/^Choose files$/, numberedPack(4));
  await person.sees('4 of 4 questions have a video that decodes');
  await startRun(person, server);
  await server.waitForRequests(3);
  await person.page.reload();
  await person.clicks(/^Resume$/);
  await person.sees(/\bComplete\b/);
  const interrupted = numberOf(server.requests[2]!);
  expect(sortedNumbers(server.requests)).toEqual([1, 2, 3, 4, interrupted].sort());
  expect(server.requests.map(({ images }) => images.length)).toEqual([3, 3, 3, 3, 3]);

  const report = JSON.parse(textOf(await person.saves(/^report\.json$/)));
  expect(report.accuracy).toMatchObject({ value: 1, n: 4 });
  await person.clicks(/^4\s+Answered$/);
  await person.clicks(/Number 1\?/);
  await expect.poll(() => person.page.$$('[aria-label="Frames sent"] img')).toHaveLength(3);
  await person.page.evaluate(() => history.go(-2));
  expect(textOf(await person.saves(/^report\.html$/))).toContain('Number 4?');
});

test('offline: the sample, Learn, a test for oneself and a run', async ({
  person,
  host,
  server,
}) => {
  await person.page.goto(`${host.origin}${FOLDER}/`);
  await person.sees('Ready to work offline, with the sample.');
  host.interfere = () => 'cut';
  await person.page.reload();
  expect(await person.page.evaluate(() => crossOriginIsolated)).toBe(true);

  await person.clicks(/^Explore the tasks/);
  await person.sees('Reveal the answer');
  await expect.poll(() => person.page.$eval('video', (video) => video.play())).toBeUndefined();
  await expectVideoToPlay(person);
  await person.clicks(/^What the model sees$/);
  await expect.poll(() => person.page.$('[aria-label="Frames"] img')).toBeTruthy();

  await person.goesTo('#/take');
  await person.clicks(/^Start the test$/);
  await answerUntil(person, /You got \d+ of \d+ right/);

  await person.goesTo('#/test/sample');
  await startRun(person, server, 3);
  await person.sees(/\bComplete\b/);
  expect(server.requests.map(({ images }) => images.length)).toEqual([3, 3, 3]);
});

test('a study goes out as a file, and a code comes back', async ({ person, host }) => {
  await person.page.goto(`${host.origin}${FOLDER}/#/packs`);
  await person.gives(/^Choose files$/, [
    file('questions.csv', 'video,question,A,B,answer\none,Which?,red,green,B\ntwo,Who?,he,she,A'),
    clip('one.mp4', 'tones.mp4'),
    clip('two.webm', 'tones.webm'),
  ]);
  await person.sees('2 of 2 questions have a video that decodes');
  await person.goesTo('#/studies/new');
  await person.unfolds(/^Dimensions, consent/);
  await person.clicks(/^Playback check/);
  await person.clicks(/^Practice question/);
  await person.clicks(/^Create the study$/);
  const study = await person.saves(/^Save the study file$/);
  const organiser = await person.page.evaluate(() => location.hash);

  await person.goesTo('#/take/file');
  await person.gives(/^Choose a file$/, [study]);
  await person.clicks(/^Start$/);
  await expect.poll(() => person.page.$eval('video', ({ readyState }) => readyState)).toBe(4);
  await person.clicks(/^Play$/);
  await expectVideoToPlay(person);
  await answerUntil(person, /Your code/);
  const code = await (await person.field(/^Your code/)).evaluate(({ value }) => value);

  await person.goesTo(organiser);
  await person.clicks(/^Collect$/);
  await person.types(/^Or paste codes/, code);
  await person.clicks(/^Add the codes$/);
  await person.sees('1 participant');
});

test('text metrics and a local model, after an update', async ({ person, host, scratch }) => {
  host.folders.set(FOLDER, await makeRelease(join(scratch, 'a'), 'a'));
  await person.page.goto(`${host.origin}${FOLDER}/`);
  await person.sees('Ready to work offline');
  host.folders.set(FOLDER, await makeRelease(join(scratch, 'b'), 'b'));
  await person.page.reload();
  await person.sees('A new version is ready');

  await expectTextMetrics(person);
  await Promise.all([person.page.waitForNavigation(), person.clicks(/^Reload$/)]);
  await expectBertScore(person, scratch);
});

describe('in a private window', () => {
  test.override({ preferences: { 'browser.privatebrowsing.autostart': true } });

  test('a run completes', async ({ person, host, server }) => {
    await person.page.goto(`${host.origin}${FOLDER}/#/test/new`);
    await person.gives(/^Choose files$/, numberedPack(2));
    await startRun(person, server);
    await person.sees(/\bComplete\b/);
    expect(server.requests).toHaveLength(2);
  });
});

describe('with no service workers', () => {
  test.override({ preferences: { 'dom.serviceWorkers.enabled': false } });

  test('a local model runs from a host that knows no .wasm', async ({ person, host, scratch }) => {
    host.folders.set(FOLDER, await makeRelease(join(scratch, 'a'), 'a'));
    await person.page.goto(`${host.origin}${FOLDER}#/settings`);
    await person.sees('This browser keeps no offline copy');
    await expectTextMetrics(person);
    await expectBertScore(person, scratch);
  });
});
