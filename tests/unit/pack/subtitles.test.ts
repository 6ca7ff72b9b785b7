import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseSubtitles } from '../../../src/pack/subtitles/read-subtitles';
import { packOf, problemsOf } from '../../support/pack-files';
import { hasSharedData, sharedData } from '../../support/shared-data';

const SRT =
  '1\n00:00:01,000 --> 00:00:02,500\n<i>It was</i>\n1984\n\n2\n00:00:03,000 --> 01:00:04,000\nx < 5, & <laughs>\n';
const CUES = [
  { startSeconds: 1, endSeconds: 2.5, text: 'It was\n1984' },
  { startSeconds: 3, endSeconds: 3604, text: 'x < 5, & <laughs>' },
];

test.each([
  ['SRT', SRT],
  ['SRT with no blank lines', SRT.replace('\n\n', '\n')],
  ['SRT with no numbers', SRT.replace(/^\d\n/gm, '')],
  ['SRT with every line break doubled', SRT.replaceAll('\n', '\n\n')],
  ['SRT with CR CR LF', SRT.replaceAll('\n', '\r\r\n')],
  ['SRT from a translation tool', SRT.replaceAll(':', ': ').replaceAll('-->', '->')],
  ['SRT with ASS overrides', SRT.replace('<i>', '{\\an8}')],
  [
    'WebVTT',
    'WEBVTT\n\nSTYLE\n::cue { color: red }\n\nintro\n00:01.000 --> 00:02.500 line:0\n<v Ann>It<00:01.500><c.red> was</c>\n1984\n\nNOTE at 0:02\n\nnext\n00:03.000 --> 1:00:04.000\nx &lt; 5, &amp; &lt;laughs&gt;',
  ],
  [
    'ASS',
    '[Events]\nFormat: End, Start, Text\nDialogue: 1:00:04.00,0:00:03.00,x < 5,\\h& <laughs>\nComment: 0:00:01.00,0:00:00.00,no\nDialogue: 0:00:02.50,0:00:01.00,{\\i1}It was\\N1984\nDialogue: 0:00:09.00,0:00:08.00,{\\p1}m 0 0 l 9 9{\\p0}',
  ],
])('%s gives plain cues in order', (_, text) => {
  expect(parseSubtitles('s', text)).toEqual({ cues: CUES, problems: [] });
});

test('a cue with a bad time is named, and loses no other', async () => {
  const pack = await packOf({ 's.srt': SRT.replace('00:00:03,000', '00:0x:03,000') });
  expect(pack.subtitleFiles[0].cues).toEqual([CUES[0]]);
  expect(problemsOf(pack)).toEqual([
    expect.stringMatching(/^warning s.srt, line 7: "00:0x:03,000"/),
  ]);
});

test('a file that is not subtitles is an error', async () => {
  expect(problemsOf(await packOf({ 's.srt': '<html>Not found</html>' }))).toEqual([
    expect.stringMatching(/^error s.srt: .*no SRT/),
  ]);
});

test('any cues survive being written as SRT', () => {
  const text = fc.array(fc.stringMatching(/^[a-z0-9她]{1,4}$/u), { minLength: 1, maxLength: 3 });
  const clock = (ms) => new Date(ms).toISOString().slice(11, 23).replace('.', ',');
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(8e7), fc.nat(1e4), text)), (cues) => {
      cues.sort((a, b) => a[0] - b[0]);
      const srt = cues.map(([start, length, lines], at) =>
        [at + 1, `${clock(start)} --> ${clock(start + length)}`, ...lines].join('\n'),
      );
      expect(parseSubtitles('s', srt.join('\n\n')).cues).toEqual(
        cues.map(([start, length, lines]) => ({
          startSeconds: start / 1000,
          endSeconds: (start + length) / 1000,
          text: lines.join('\n'),
        })),
      );
    }),
    { seed: 1 },
  );
});

test.skipIf(!hasSharedData)('real files give their known cues', async () => {
  const { files } = JSON.parse(readFileSync(sharedData('subtitles', 'expected.json'), 'utf8'));
  const cue = ({ start_s, end_s, text }) => ({ startSeconds: start_s, endSeconds: end_s, text });
  expect(files.length).toBeGreaterThan(10);
  for (const { file, cue_count, first_cue, last_cue } of files) {
    const pack = await packOf({ [file]: readFileSync(sharedData('subtitles', file)) });
    const { cues } = pack.subtitleFiles[0];
    expect([cues.length, cues[0], cues.at(-1)], file).toEqual([
      cue_count,
      cue(first_cue),
      cue(last_cue),
    ]);
    expect(problemsOf(pack).filter((problem) => !problem.includes('UTF-8'))).toEqual([]);
  }
});
