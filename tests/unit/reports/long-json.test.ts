import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonPieces, LongJson } from '../../../src/formats/long-json';
import { answerText } from '../../../src/pack/question';
import { buildReport } from '../../../src/reports/build-report';
import { exportFiles } from '../../../src/reports/export-files';
import { questionsHash } from '../../../src/reports/exported-settings';
import { piecesOf } from '../../../src/reports/long-file';
import { readFolder } from '../../../src/reports/read-folder';
import { readRunFile, runFile } from '../../../src/reports/run-file';
import { mutated } from '../../support/fuzz/mutations';
import { answered, question, results } from '../../support/report-cases';

const options = { seed: 9, numRuns: Number(process.env.THROUGHLINE_PROPERTY_RUNS ?? 200) };
function inPieces(text: string, pieceBytes: number) {
  const [json, bytes, chunkBytes] = [
    new LongJson(undefined, pieceBytes),
    Buffer.from(text),
    1 + (pieceBytes % 7) ** 2,
  ];
  for (let at = 0; at < bytes.length; at += chunkBytes)
    json.write(bytes.subarray(at, at + chunkBytes));
  return json.end();
}

test('JSON in pieces is the JSON that it would be whole, both ways', () => {
  const property = fc.property(
    fc.jsonValue({ maxDepth: 4, stringUnit: 'grapheme' }),
    fc.nat(40),
    fc.nat(2),
    (value, size, indent) => {
      expect([...jsonPieces(value, 3)].join('')).toBe(JSON.stringify(value));
      const text = JSON.stringify(value, null, indent);
      expect(JSON.stringify(inPieces(text, size + 1))).toBe(JSON.stringify(JSON.parse(text)));
    },
  );
  fc.assert(property, options);
});

test('damaged JSON is refused in pieces exactly when it is refused whole', () => {
  const valid = Buffer.from(
    ' {"a\\"":[1,{"b":"x,]\\\\"},[],"一"], "__proto__":{"c":[[2,3],null]},"d":{}}',
  );
  const outcome = (parse: () => unknown) => {
    try {
      return JSON.stringify(parse());
    } catch (error) {
      return error.name;
    }
  };
  // Led by a mark, it is not taken for JSON, and so gets damage of every kind.
  const texts = mutated([Buffer.concat([Buffer.from('!'), valid])]).map((bytes) =>
    bytes.toString().slice(1),
  );
  const property = fc.property(texts, fc.nat(30), (text, size) => {
    expect(outcome(() => inPieces(text, size + 1))).toBe(outcome(() => JSON.parse(text)));
  });
  fc.assert(property, options);
});

test('a long run is written in small chunks, and comes back whole from its folder', async () => {
  const questions = Array.from({ length: 1000 }, (_, at) => question({ id: `q${at}` }));
  const long = results(
    questions,
    questions.map(({ id }) => answered(id, `${'é'.repeat(2500)} B`)),
  );
  const files = [runFile(long), exportFiles(buildReport(long))[0]];
  const written = new Map(files.map((file) => [file.name, [...piecesOf(file)]]));
  for (const chunks of written.values()) expect(chunks.length).toBeGreaterThan(4);

  const read = async (name: string) => Buffer.from(written.get(name)!.join(''));
  expect(JSON.stringify(await readFolder('out', read))).toBe(JSON.stringify(long));
  await expect(readRunFile('run.json', (await read('run.json')).subarray(0, -9))).rejects.toThrow(
    /^run.json is cut short/,
  );
});

test('the hash of many questions is that of their JSON as one list', () => {
  const questions = Array.from({ length: 250 }, (_, at) => question({ id: `q${at}` }));
  const asked = questions.map((q) => [q.id, q.type, q.text, q.options, answerText(q)]);
  const whole = createHash('sha256').update(JSON.stringify(asked)).digest('hex');
  expect(questionsHash({ questions })).toBe(whole);
});

test('a report can have more questions than a call can have arguments', () => {
  const one = question();
  const { run, ...rest } = results([one], []);
  const settings = { ...run.settings, respondent: { kind: 'baseline', name: 'random' } } as const;
  const questions = Array(140_000).fill(one);
  expect(buildReport({ ...rest, run: { ...run, settings, questions } }).counts.pending).toBe(
    140_000,
  );
});
