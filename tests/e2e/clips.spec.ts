import { checkScreen } from './support/check-screen';
import { clip, file } from './support/packs';
import { addPack, chooseModel, expectState, start, statusLink } from './support/steps';
import { expect, test } from './support/test';

test('a clip of an MP4 or an FLV is asked, reported and played within its bounds', async ({
  page,
  server,
}) => {
  for (const given of [clip('one.mp4'), clip('one.flv', 'late-start.flv')]) {
    server.requests.length = 0;
    const table = 'video,question,A,B,answer,start,end\none,Why?,x,y,A,2.2,3.7\none,Why?,x,y,B,0,2';
    await addPack(page, [file('questions.csv', table), given]);
    await chooseModel(page, server);
    const note = page.getByText(/2 of 2 questions keep to a clip.*"start" and "end"/);
    await expect(note).toBeVisible();
    await start(page);
    await expectState(page, 'Complete');
    await expect(note.first()).toBeVisible();
    expect(new Set(server.requests.flatMap(({ images }) => images.map(String))).size).toBe(6);

    await statusLink(page, '2 Answered').click();
    await page.getByRole('link', { name: 'Why?' }).first().click();
    const video = page.locator('video');
    const time = () => video.evaluate((player: HTMLVideoElement) => player.currentTime);
    await expect.poll(time).toBeCloseTo(2.2, 1);
    if (given.name.endsWith('.mp4')) await checkScreen(page, 'clip');
    await video.evaluate((player: HTMLVideoElement) => {
      player.muted = true;
      return player.play();
    });
    await expect(video).toHaveJSProperty('paused', true);
    await expect.poll(time).toBeLessThanOrEqual(3.7);
    expect(await time()).toBeGreaterThan(3.5);
    // The browser's own controls can seek anywhere.
    await video.evaluate((player: HTMLVideoElement) => (player.currentTime = 1));
    await expect.poll(time).toBeCloseTo(2.2, 1);
  }
});
