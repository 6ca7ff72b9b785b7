import { expect, test } from 'vitest';
import { newFolder } from './command';
import { choiceTable, clip, NO_BROWSER } from './packs';

test('inspect --json gives questions, videos, subtitles and problems', async () => {
  const folder = newFolder({
    'questions.csv': `id,video,question,A,B,answer,mood
q1,ep1,Which?,red,blue,blue,calm
q2,ep2,Which?,red,blue,A,
q3,ep3,Which?,red,blue,A,`,
    'ep1.mov': clip('rotated.mov'),
    'ep1.srt': '1\n00:00:01,000 --> 00:00:02,500\nHello.\n',
    'ep2.mp4': '<html>Not found</html>',
  });
  const { code, stdout } = await folder.run('inspect questions.csv ep1.mov ep1.srt ep2.mp4 --json');
  const found = JSON.parse(stdout);

  expect(code).toBe(0);
  expect(found.questions[0]).toMatchObject({
    id: 'q1',
    video: 'ep1.mov',
    type: 'choice',
    question: 'Which?',
    options: ['red', 'blue'],
    answer: 'B',
    mood: 'calm',
  });
  expect(found.videos).toMatchObject([{ file: 'ep1.mov', duration_s: 8, has_audio: false }]);
  expect(found.videos[0].width).toBeGreaterThan(found.videos[0].height);
  expect(found.subtitles).toEqual([
    { file: 'ep1.srt', cues: [{ start_s: 1, end_s: 2.5, text: 'Hello.' }] },
  ]);
  expect(found.problems).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('ep3') },
    { severity: 'warning', where: 'ep2.mp4', message: expect.stringContaining('not a video') },
  ]);
});

test('a large result reaches a pipe whole, and an error in the pack gives exit code 2', async () => {
  const table = `${choiceTable(2000)}\nbad,ep1,Why?,a,b,c,F`;
  const folder = newFolder({ 'questions.csv': table }, NO_BROWSER);
  const json = await folder.runApart('inspect questions.csv --json');
  expect([json.code, JSON.parse(json.stdout).questions.length]).toEqual([2, 2000]);
  expect(await folder.run('inspect .')).toMatchObject({
    code: 2,
    stdout: expect.stringMatching(/2000, of which 0 with a video[^]*error: .*questions.csv/),
  });
});
