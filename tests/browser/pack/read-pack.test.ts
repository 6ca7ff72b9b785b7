import { expect, test } from 'vitest';
import { openLocation } from '../../../src/pack/open-location';
import { packOf, workbookOf, zipOf } from '../../support/pack-files';

test('every lazily loaded reader works in a browser', async () => {
  const film = 'film '.repeat(200_000);
  const windows1252 = Uint8Array.from(
    '00:00:01,000 --> 00:00:02,000\nThe caf\xe9 takes \x805',
    (c) => c.charCodeAt(0),
  );
  const zip = await zipOf({
    'pack.json': '{ "format": 1, "title": "The Café" }',
    'q.xlsx': workbookOf({
      S: [
        ['video', 'question', 'answer'],
        [7, 'How much?', 5],
      ],
    }),
    '007.mp4': film,
    '007.en.srt': windows1252,
  });
  const pack = await packOf({ 'p.zip': zip });
  expect(pack).toMatchObject({
    title: 'The Café',
    questions: [{ video: 'p.zip/007.mp4', answer: { text: '5' } }],
    videos: [{ subtitles: { cues: [{ text: 'The café takes €5' }] } }],
  });
  const video = await openLocation(pack.videos[0].file.location, new Blob([zip]));
  expect((await video.text()) === film).toBe(true);
});
