import { expect, test } from 'vitest';
import { replyObjects } from '../../../src/authoring/generate/reply-objects';
import { readEdits, UNEDITED } from '../../../src/media/edit-list';
import { parseTimestamp } from '../../../src/pack/seconds';
import { parseSubtitles } from '../../../src/pack/subtitles/read-subtitles';
import { expectClearOutcome } from '../../support/fuzz/clear-outcome';
import { SRT, TEXT_READERS } from '../../support/fuzz/text-readers';
import { importPredictions } from '../../support/import-predictions';
import { bytesOf, jsonLines, packOf, problemsOf, readRow } from '../../support/pack-files';
import { question } from '../../support/report-cases';

const ODD = { toString: 1 };

test('an object that hides toString is text like any other', async () => {
  expect((await readRow({ answer: 'Ann', evidence: [[ODD, 4]] })).problems).toEqual([
    expect.stringMatching(/^warning .*evidence .* is left out: start_s is/),
  ]);
  expect(problemsOf(await packOf({ 'pack.json': JSON.stringify({ format: ODD }) }))[0]).toMatch(
    /it has format \{"toString":1\}/,
  );
  const row = {
    question_id: 'q',
    status: 'answered',
    raw_response: 'B',
    correct_labels: [ODD],
    notes: [ODD],
    trials: [ODD],
    participants: [ODD],
    seed: ODD,
  };
  const { answers } = await importPredictions(
    'p.jsonl',
    bytesOf(jsonLines(row)),
    [question({ id: 'q' })],
    'standard',
  );
  expect(answers).toMatchObject([{ participants: ['{"toString":1}'] }]);
});

test('a time too long for a number is not a time', () => {
  expect(parseTimestamp(`${'9'.repeat(25)}:00:01,5`)).toBeUndefined();
});

test('a quoted cell may span any number of lines, among rows that are broken', async () => {
  const long = 'line\n'.repeat(2000).trim();
  const pack = await packOf({
    'q.csv': `video,question,answer\nv,"a"b,c\nv,"${long}",x\nv,"open,y\nv,Last?,z`,
  });
  expect(pack.questions.map(({ text }) => text)).toEqual([long, 'Last?']);
  expect(problemsOf(pack)).toEqual([
    expect.stringContaining('row 2: A quotation mark'),
    expect.stringContaining('row 4: A quotation mark'),
  ]);
});

test('a brace that is never closed stays in a subtitle, and items before a loop are kept', () => {
  expect(parseSubtitles('', `${SRT}{\\b1}so {\\b`).cues[1].text).toBe('Ann hid it.\nso {\\b');
  expect(replyObjects(`{"question": "Who?"}${'{'.repeat(1e4)}`, 'question')).toMatchObject([
    { value: { question: 'Who?' } },
    { broken: expect.any(String) },
  ]);
});

// Each of these was quadratic, and at this length would pass the test's time limit.
test.for([
  ['subtitles', '', '\r'],
  ['subtitles', '1:1\n', ' '],
  ['subtitles', 'WEBVTT', ' '],
  ['subtitles', SRT, '{\\'],
  ['subtitles', '[Events]\nDialogue: 0,0:00:01.00,0:00:02.00,,,,,,,', '{'],
  ['JSON tables', '{"a":', '/* '],
  ['JSON tables', '{"a":', '\\"'],
  ['options', '["a"] [', '“'],
  ['options', 'A. x\nB. y', ','],
  ['options', 'A. x', '\n'],
  ['answers in words', 'a', ' '],
  ['evidence', '', '1'],
  ['the studio’s replies', '', '{'],
  ['the studio’s replies', '{"question":', '\\"'],
])('%s: %j and then a loop of %j', async ([name, opening, loop]) => {
  await expectClearOutcome(() => TEXT_READERS[name].read(`${opening}${loop.repeat(300_000)}x]`));
});

test('an MP4 header that is too short for its fields is passed over', async () => {
  const box = (type: string, content: Buffer) =>
    Buffer.concat([Buffer.of(0, 0, 0, 8 + content.length), Buffer.from(type), content]);
  const file = new Blob([box('moov', box('trak', box('tkhd', Buffer.of(0, 0))))]);
  expect(await readEdits(file, 1)).toEqual(UNEDITED);
});
