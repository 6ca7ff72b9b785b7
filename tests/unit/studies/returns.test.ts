import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readReply } from '../../../src/scoring/read-reply';
import { collect, type Delivery } from '../../../src/studies/collect';
import { CONDITIONS } from '../../../src/studies/conditions';
import { findCodes } from '../../../src/studies/find-codes';
import { organiserFile, readOrganiserFile } from '../../../src/studies/organiser-file';
import { paperOf } from '../../../src/studies/paper';
import { readDeliveries } from '../../../src/studies/read-deliveries';
import { replyText } from '../../../src/studies/reply-text';
import { readCode, writeCode, type Return } from '../../../src/studies/return-code';
import { beginSitting, pseudonymFrom, returnOf, withWatched } from '../../../src/studies/sitting';
import { bytesOf, workbookOf, zipOf } from '../../support/pack-files';
import { question, textQuestion } from '../../support/report-cases';
import { gridPack, sent, studyOn } from './cases';

const study = studyOn(gridPack(10, 3));
const paper = paperOf(study);
const [ana, ben] = [sent('ANA123', { 0: [1], 1: [2] }), sent('BEN456', { 0: [3] })];
const [anas, bens] = [writeCode(ana), writeCode(ben)];

const collected = (deliveries: Delivery[], held: Return[] = []) =>
  collect(deliveries, {
    paper,
    held,
    removed: ['G0NE00'],
    titles: new Map([['ffffffff', 'Other']]),
  });
const pasted = (text: string, held?: Return[]) => collected([{ name: 'Pasted', text }], held);

const options = fc
  .uniqueArray(fc.nat(25), { minLength: 1 })
  .map((all) => all.sort((a, b) => a - b));

describe('a code', () => {
  test('gives back whatever went into it, however it is wrapped', () => {
    const anyReturn = fc.record({
      study: fc.stringMatching(/^[\da-f]{8}$/),
      participant: fc.uint8Array({ minLength: 6, maxLength: 6 }).map(pseudonymFrom),
      seat: fc.integer({ min: 1, max: 10_000 }),
      condition: fc.constantFrom(...CONDITIONS),
      together: fc.boolean(),
      finished: fc.boolean(),
      playback: fc.constantFrom('not checked' as const, 'passed' as const, 'failed' as const),
      answers: fc.array(
        fc.record({
          question: fc.nat(300_000),
          given: fc.oneof(options, fc.string({ unit: 'grapheme' })),
          seconds: fc.nat(100_000).map((tenths) => tenths / 10),
        }),
      ),
      viewings: fc.array(
        fc.record({
          video: fc.nat(2000),
          watchedPercent: fc.option(fc.nat(100)),
          skipped: fc.boolean(),
        }),
      ),
    });
    fc.assert(
      fc.property(anyReturn, fc.integer({ min: 1, max: 80 }), (given, width) => {
        const wrapped = writeCode(given).replace(new RegExp(`.{${width}}`, 'g'), '$&\r\n> ');
        const read = findCodes(`Hello,\n${wrapped}\nBye`).map(({ code }) => readCode(code));
        expect(read).toEqual([{ kind: 'read', sent: given }]);
      }),
      { seed: 6 },
    );
  });

  test('for thirty choices on ten videos is under 300 characters', () => {
    const answers = Object.fromEntries(study.questions.map((_, at) => [at, [1]]));
    const viewings = study.videos.map((_, video) => ({
      video,
      watchedPercent: 100,
      skipped: false,
    }));
    expect(writeCode(sent('ANA123', answers, { viewings })).length).toBeLessThan(300);
  });

  test('with any one character lost or changed is named, and never counted', () => {
    for (let at = 0; at < anas.length; at++) {
      for (const other of ['', anas[at] === '7' ? '8' : '7']) {
        const { accepted, receipts } = pasted(
          `${anas.slice(0, at)}${other}${anas.slice(at + 1)}\n${bens}`,
        );
        expect(accepted).toEqual([ben]);
        expect(receipts.map(({ outcome }) => outcome)).toEqual(['damaged', 'added']);
      }
    }
  });

  test.each([
    ['in lower case', anas.toLowerCase()],
    ['with a word processor’s dashes', anas.replaceAll('-', '–')],
    [
      'with letters typed for digits',
      `TL1${anas.slice(3).replaceAll('0', 'O').replaceAll('1', 'l')}`,
    ],
    ['among ordinary words', `My front-end was slow, but here:${anas}and thanks`],
    ['beside words that end like it', `HAVE A NICE WEEK-END!\n${anas}\nTHE 2027 YEAR-END`],
    ['with invisible breaks', anas.replace(/.{10}/g, '$&\u200b')],
  ])('is read %s', (_, text) => {
    expect(pasted(text)).toMatchObject({ accepted: [ana], receipts: [{ outcome: 'added' }] });
  });

  test('is read whole when its pseudonym begins like its end', () => {
    expect(pasted(writeCode(sent('END123', {}))).accepted).toHaveLength(1);
  });

  test('of a newer format says so', () => {
    expect(pasted(anas.replace('TL1', 'TL2')).receipts[0]!.message).toContain('newer');
  });
});

describe('collecting', () => {
  test('a duplicate counts once, and the fuller of two returns stands in either order', () => {
    const partial = { ...ana, finished: false, answers: ana.answers.slice(0, 1) };
    const outcomes = (text: string) => pasted(text).receipts.map(({ outcome }) => outcome);
    expect(outcomes(`${writeCode(partial)} ${anas} ${anas}`)).toEqual([
      'added',
      'updated',
      'duplicate',
    ]);
    expect(pasted(`${anas} ${writeCode(partial)}`).accepted).toEqual([ana]);
    expect(pasted(writeCode(partial)).accepted).toEqual([partial]);
    expect(pasted(anas, [ana]).accepted).toEqual([]);
  });

  test('names a foreign, removed or ill-fitting return by its line', () => {
    const codes = [
      { ...ana, study: 'ffffffff' },
      sent('G0NE00', {}),
      sent('BAD001', { 30: [0] }),
      sent('BAD002', { 0: [4] }),
      sent('BAD003', { 0: [0, 1] }),
      sent('BAD004', { 0: 'B' }),
      sent('BAD005', {}, { condition: 'muted' }),
    ].map(writeCode);
    const { accepted, receipts } = pasted(codes.join('\n'));
    expect(accepted).toEqual([]);
    expect(receipts.map(({ outcome }) => outcome)).toEqual([
      'foreign',
      'removed',
      ...Array(5).fill('damaged'),
    ]);
    expect(receipts[0]!.message).toBe('ANA123 took part in another study, “Other”.');
    expect(receipts[3]!.where).toBe('Pasted, line 4');
  });

  test('reads codes from a zip, a form’s workbook and UTF-16', async () => {
    const files = {
      'course.zip': await zipOf({ 'Ana/answers.txt': anas, '__MACOSX/x.txt': '' }),
      'form.xlsx': workbookOf({
        Form: [
          ['Time', 'Code'],
          ['9:00', bens],
        ],
      }),
      'notepad.txt': new Uint8Array(Buffer.from(`\ufeff${anas}`, 'utf16le')),
      '.DS_Store': '',
      'broken.zip': 'PK',
    };
    const given = Object.entries(files).map(([path, content]) => ({
      path,
      file: new Blob([content]),
    }));
    const { receipts } = collected(await readDeliveries(given));
    expect(receipts.map(({ where, outcome }) => `${where} ${outcome}`)).toEqual([
      'course.zip/Ana/answers.txt added',
      'form.xlsx added',
      'notepad.txt duplicate',
      'broken.zip damaged',
    ]);
  });
});

test('watching a part twice counts once', () => {
  const who = {
    participant: 'ANA123',
    seat: 1,
    entry: '',
    together: false,
    condition: 'full' as const,
  };
  const span = (startSeconds: number, endSeconds: number) => [{ startSeconds, endSeconds }];
  const once = withWatched(beginSitting(paper, who), 3, span(0, 20), 60);
  const { viewings } = returnOf(withWatched(once, 3, span(10, 30), 60));
  expect(viewings).toEqual([{ video: 3, watchedPercent: 50, skipped: false }]);
});

describe('the scorer reads a person’s answer exactly', () => {
  const read = (asked: ReturnType<typeof question>, given: number[] | string) =>
    readReply(asked, { text: replyText(given), finish: 'complete' }, 'standard');

  test('options, even ones whose texts are letters', () => {
    const texts = Array.from({ length: 26 }, (_, at) => String.fromCharCode(90 - at));
    fc.assert(
      fc.property(options, fc.boolean(), (chosen, several) => {
        const indices = several ? chosen : chosen.slice(0, 1);
        const type = several ? 'multi' : 'choice';
        const asked = question({ type, options: texts, answer: { kind: 'options', indices } });
        expect(read(asked, indices).correct).toBe(true);
      }),
      { seed: 6 },
    );
  });

  test('typed text, and a pass', () => {
    const exact = textQuestion('exact', '4.5');
    expect(['4.50', '45', ''].map((text) => read(exact, text).correct)).toEqual([
      true,
      false,
      false,
    ]);
    const text = 'I cannot answer for him, but he lied';
    expect(read(textQuestion('open', 'x'), text).prediction).toBe(text);
  });
});

describe('the organiser’s file', () => {
  const reviews = new Map([
    ['key', { accepted: true, atMs: 5, ofModel: false }],
    ['undone', { accepted: null, atMs: 6, ofModel: true }],
  ]);
  const { text } = organiserFile(study, [ana], reviews);
  const read = (content: string) => readOrganiserFile('study.json', bytesOf(content));

  test('holds the study, its returns and the verdicts', async () => {
    expect(await read(`\ufeff${text}`)).toEqual({ study, codes: [anas], reviews });
  });

  test.each([
    [text.slice(0, 500), 'study.json is cut short'],
    ['{}', 'not an organiser’s file'],
    [text.replace('"format": 1', '"format": 2'), 'has format 2'],
    [text.replace('"video": "v0"', '"video": "gone"'), 'questions and videos do not match'],
  ])('is refused with its cause %#', (content, message) =>
    expect(read(content)).rejects.toThrow(message),
  );
});
