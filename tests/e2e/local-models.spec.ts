import { useTinyGenerators } from '../support/tiny-models';
import { checkScreen, checkView } from './support/check-screen';
import { clip, numberedTable } from './support/packs';
import { addPack, button, expectState, exported, exportedReport, unfold } from './support/steps';
import { expect, test } from './support/test';

test('with no key, a video is transcribed and a model in the browser answers on it', async ({
  page,
  context,
}) => {
  test.slow();
  const hubs = await useTinyGenerators(context);
  await addPack(page, [numberedTable(2, ['one']), clip('one.webm', 'tones.webm')]);

  await test.step('the model shows its size, and downloads only on a click', async () => {
    await button(page, 'Try a small model in this browser').click();
    await expect(page.getByLabel('API key')).toBeHidden();
    await expect(page.getByText('no audio or video file')).toBeVisible();
    await expect(button(page, 'Start the run')).toBeDisabled();
    const download = button(page, /^Download SmolVLM2 256M \(\d+\skB\)$/);
    await checkView(page, 'browser-model');
    expect(hubs.chat.requests).toEqual([]);
    hubs.chat.failing = true;
    await download.click();
    await expect(page.getByRole('alert')).toContainText('status 503');
    hubs.chat.failing = false;
    await download.click();
    await expect(page.getByText('SmolVLM2 256M is in this browser')).toBeVisible();
  });

  await test.step('the transcript is marked as automatic, and outlives a reload', async () => {
    await unfold(page, 'Transcribe 1 video without subtitles');
    await expect(button(page, 'Transcribe 1 video')).toBeDisabled();
    await button(page, /^Download Whisper base/).click();
    await button(page, 'Transcribe 1 video').click();
    const row = page.getByRole('group', { name: 'one.webm' });
    await expect(row.getByText('Automatic')).toBeVisible({ timeout: 120_000 });
    await page.reload();
    await unfold(page, 'Automatic subtitles for 1 video');
    await button(row, 'Read').click();
    await checkScreen(page, 'transcript');
    expect(await exported(page, 'Save as .vtt')).toMatch(
      /^WEBVTT\n\nNOTE Automatic subtitles, transcribed by tiny\/whisper-base@tiny\.\n\n[\d:.]+ --> /,
    );
  });

  await test.step('the run is free, takes the frames that suit the model, and names the transcript', async () => {
    await page.getByLabel('Provider').selectOption('browser');
    await unfold(page, 'Settings');
    await expect(page.getByLabel('Number of frames')).toHaveValue('8');
    await page.getByLabel('Output limit').fill('4');
    await unfold(page, 'Preview a request');
    await expect(page.getByText(/Subtitles:\s+\[0:00\]/)).toBeVisible();
    await button(page, 'Start the run').click();
    await expectState(page, 'Complete');
    await expect(page.getByRole('region', { name: 'Before you quote this score' })).toContainText(
      /automatic.*tiny\/whisper-base/,
    );
    expect((await exportedReport(page)).settings).toMatchObject({ frames: 8, max_tokens: 4 });
    const lines = (await exported(page, 'predictions.jsonl')).trim().split('\n');
    const [first, second] = lines.map((line) => JSON.parse(line));
    expect([first.cost_usd, second.cost_usd]).toEqual([0, 0]);
    expect(second.usage.cached_input_tokens).toBeGreaterThan(8 * 16);
  });

  await test.step('a run whose model was removed asks for it, and fetches nothing itself', async () => {
    const runUrl = page.url();
    await page.goto('#/settings');
    await checkView(page, 'settings');
    await button(page.getByRole('group', { name: 'SmolVLM2 256M' }), 'Remove').click();
    await expect(page.getByText('Stored', { exact: true })).toHaveCount(1);
    hubs.chat.requests.length = 0;
    await page.goto(runUrl);
    await button(page, 'Ask those again').click();
    await expect(
      page.getByText(/not stored in this browser. Download it in Settings/),
    ).toBeVisible();
    expect(hubs.chat.requests).toEqual([]);
  });
});
