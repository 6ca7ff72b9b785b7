import { once } from 'node:events';
import { readdirSync, statSync, utimesSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { expect, onTestFinished, test } from 'vitest';
import { newFolder } from './command';
import { choiceTable, clip, idIn, KEY, MIXED_TABLE, NO_BROWSER, serve } from './packs';

const table = (count: number) => ({ 'pack/questions.csv': choiceTable(count) });

test('a run sends frames and subtitles, reports, and is free the second time', async () => {
  const replies = { q1: 'A', q2: 'A', q3: 'a x c', q4: '' };
  const { server, run } = await serve({ key: KEY, respond: (request) => replies[idIn(request)] });
  const folder = newFolder(
    {
      'pack/questions.csv': MIXED_TABLE,
      'pack/ep1.mp4': clip('b-frames.mp4'),
      'pack/ep1.srt': '1\n00:00:01,000 --> 00:00:02,000\nThe door is open.\n',
      'pack/季 2/ep2.mp4': clip('five-frames.mp4'),
    },
    { THROUGHLINE_API_KEY: KEY },
  );
  utimesSync(folder.path('pack/ep1.mp4'), 1000, 1000);
  const command = `${run} --frames 8 --out pack/results`;
  const first = await folder.runApart(command);

  expect(first.code, first.stderr).toBe(0);
  expect(first.stdout).toMatch(/Accuracy +50\.0%/);
  expect(server.violations).toEqual([]);
  const sent = Object.fromEntries(server.requests.map((request) => [idIn(request), request]));
  expect(sent.q1.text).toContain('The door is open.');
  expect(new Set(sent.q1.images.map((jpeg) => jpeg.toString('base64'))).size).toBe(8);
  expect(sent.q3.images).toHaveLength(5);
  const report = folder.report('pack/results');
  expect(report).toMatchObject({ complete: true, accuracy: { value: 0.5, n: 2 } });
  expect(report.metrics.bleu2.value).toBeCloseTo(0.182574 / 2, 6);
  const predictions = folder.predictions('pack/results');
  predictions[0].frame_times_s.forEach((time, at) => expect(time).toBeCloseTo(at + 0.48, 2));

  const written = readdirSync(folder.path('pack/results'), { recursive: true })
    .map((name) => `pack/results/${name}`)
    .filter((name) => statSync(folder.path(name)).isFile());
  expect(written).toContain('pack/results/report.html');
  expect([first.stdout, first.stderr, ...written.map(folder.read)].join()).not.toContain(KEY);

  server.log.length = 0;
  const second = await folder.run(command, NO_BROWSER);
  expect([second.code, second.stdout, server.log]).toEqual([0, first.stdout, []]);
  expect(folder.predictions('pack/results')).toEqual(predictions);

  // Other content under the same name, size and time is another video.
  const altered = clip('b-frames.mp4');
  altered.write('X', altered.indexOf('VideoHandler'));
  folder.write('pack/ep1.mp4', altered);
  utimesSync(folder.path('pack/ep1.mp4'), 1000, 1000);
  expect((await folder.run(command)).code).toBe(0);
  expect(server.requests.slice(4).map(idIn).sort()).toEqual(['q1', 'q2']);
});

test('a GIF, a zipped WMV and a folder of frames are asked about', async () => {
  const { server, run } = await serve();
  const zip = new ZipWriter(new Uint8ArrayWriter());
  await zip.add('ep2.wmv', new Uint8ArrayReader(clip('silent.wmv')));
  const jpegs = clip('mjpeg.avi')
    .toString('latin1')
    .match(/\xff\xd8\xff.*?\xff\xd9/gs)!;
  const frames = jpegs.map((jpeg, at) => [`pack/ep3/${8 + at}.jpg`, Buffer.from(jpeg, 'latin1')]);
  const folder = newFolder({
    ...table(3),
    ...Object.fromEntries(frames),
    'pack/pack.json': '{"frame_rate": 2}',
    'pack/ep1.gif': clip('delays.gif'),
    'pack/videos.zip': await zip.close(),
  });
  const { code, stderr } = await folder.run(`${run} --frames 2`);

  expect(code, stderr).toBe(0);
  expect(new Set(server.requests.flatMap(({ images }) => images.map(String))).size).toBe(6);
  expect(folder.predictions().map((row) => row.frame_times_s)).toEqual([
    [0.88, 2.64],
    [1, 3],
    [0.5, 1.5],
  ]);
});

test('a zipped video is asked about; a missing or broken one fails its own questions', async () => {
  const zip = new ZipWriter(new Uint8ArrayWriter());
  await zip.add('ep1.webm', new Uint8ArrayReader(clip('vp9.webm')));
  await zip.add('ep2.mp4', new Uint8ArrayReader(clip('b-frames.avi').subarray(0, 9000)), {
    level: 0,
  });
  const { server, run } = await serve();
  const folder = newFolder({ ...table(3), 'pack/videos.zip': await zip.close() });
  const { code, stderr } = await folder.run(`${run} --fps 0.5`);

  expect(code).toBe(3);
  expect(stderr).toMatch(/failed: q2: .*cut short/);
  expect(stderr).toMatch(/failed: q3: .*missing/);
  expect(server.requests.map(({ images }) => images.length)).toEqual([4]);
  expect(folder.predictions().map(({ status }) => status)).toEqual([
    'answered',
    'failed',
    'failed',
  ]);
  expect(folder.report()).toMatchObject({ complete: false, accuracy: { value: 1, n: 1 } });
});

test('without a browser, a run that needs frames says so and sends nothing', async () => {
  const { server, run } = await serve();
  const folder = newFolder({ ...table(1), 'pack/ep1.webm': clip('vp9.webm') }, NO_BROWSER);
  const { code, stderr } = await folder.runApart(run);
  expect(stderr).toContain('THROUGHLINE_CHROMIUM');
  expect([code, server.log]).toEqual([1, []]);
});

test.each([
  ['openai', 'OPENAI_API_KEY', 'chat-completions'],
  ['anthropic', 'ANTHROPIC_API_KEY', 'anthropic'],
  ['gemini', 'GEMINI_API_KEY', 'gemini'],
])('%s takes its key from %s, and needs no CORS', async (provider, variable, protocol) => {
  const { server, textRun } = await serve({ key: KEY, cors: false });
  const folder = newFolder(table(2), { ...NO_BROWSER, [variable]: KEY });
  const model = `--model ${provider}/test-model --base-url ${server.baseUrl(provider)}`;
  expect((await folder.run(`${textRun} ${model} --max-tokens 77`)).code).toBe(0);
  expect(server.requests).toMatchObject(Array(2).fill({ protocol, maxTokens: 77 }));
  expect(server.violations).toEqual([]);
});

test('a failed request is not scored, and only it is asked again', async () => {
  const { server, textRun } = await serve({
    respond: (request) => {
      const id = idIn(request);
      if (id === 'q6' && request.attempt === 1) return { status: 400, body: 'No\x1b[2J.' };
      if (id === 'q2' && request.attempt === 1)
        return { error: 'rate-limit', retryAfterSeconds: 0 };
      return id === 'q5' ? 'C' : 'A';
    },
  });
  const folder = newFolder(table(6), NO_BROWSER);
  const { code, stderr } = await folder.run(textRun);
  expect(code).toBe(3);
  expect(stderr).not.toContain('\x1b');
  expect(folder.report()).toMatchObject({
    complete: false,
    counts: { failed: 1 },
    accuracy: { value: 2 / 5, n: 5 },
  });

  expect((await folder.run(textRun)).code).toBe(0);
  expect(server.requests.slice(7).map(idIn)).toEqual(['q6']);
});

test('a bad key stops the run at once, and is not repeated', async () => {
  const { server, textRun } = await serve({ key: 'another-key' });
  const folder = newFolder(table(30), { THROUGHLINE_API_KEY: KEY });
  const { code, stdout, stderr } = await folder.runApart(`${textRun} --concurrency 1`);
  expect([code, server.log.length]).toEqual([3, 1]);
  expect(stderr).toMatch(/The run stopped: .*key/);
  expect(stdout + stderr + folder.read('out/report.html')).not.toContain(KEY);
  expect(folder.report()).toMatchObject({ counts: { pending: 30 }, accuracy: { value: null } });
});

test('shards divide the questions by video, and together fill one store', async () => {
  const { server, textRun } = await serve();
  const folder = newFolder(table(6), NO_BROWSER);
  const shard = async (index: number) => {
    const flags = `--store store --shard ${index}/2 --out out${index}`;
    expect((await folder.runApart(`${textRun} ${flags}`)).code).toBe(0);
    return folder.predictions(`out${index}`).map(({ question_id }) => question_id);
  };
  expect(await Promise.all([1, 2].map(shard))).toEqual([
    ['q1', 'q3', 'q4', 'q6'],
    ['q2', 'q5'],
  ]);
  expect((await folder.run(`${textRun} --store store`)).code).toBe(0);
  expect([folder.report().counts.answered, server.requests.length]).toEqual([6, 6]);
  // An array job may have more tasks than the pack has videos.
  expect((await folder.run(`${textRun} --shard 4/4`)).code).toBe(0);
  expect(folder.report()).toMatchObject({ counts: { total: 0 }, accuracy: { value: null } });
});

test('the seed decides the sample and the order, and the right text stays right', async () => {
  const { textRun } = await serve({
    respond: (request) => {
      const right = Number(idIn(request).slice(1)) % 2 ? 'red' : 'blue';
      return new RegExp(`^(.)\\. ${right}$`, 'm').exec(request.text)![1];
    },
  });
  const folder = newFolder(table(30), NO_BROWSER);
  const sample = async (seed: number, out: string) => {
    await folder.run(`${textRun} --limit 8 --shuffle --seed ${seed} --out ${out}`);
    expect(folder.report(out).accuracy).toMatchObject({ value: 1, n: 8 });
    return folder.predictions(out).map(({ question_id, options }) => [question_id, options[0]]);
  };
  const first = await sample(1, 'a');
  expect(first.some(([, option]) => option !== 'red')).toBe(true);
  expect(await sample(1, 'b')).toEqual(first);
  expect(await sample(2, 'c')).not.toEqual(first);
});

test('the baselines need no key, no video and no browser', async () => {
  const rows = ['train,B', 'train,B', 'train,A', 'test,B', 'test,B', 'test,B', 'test,A'];
  const lines = rows.map((row, at) => `ep1,Why ${at}?,yes please,no thanks,${row}`);
  const text = ['video,question,A,B,split,answer', ...lines].join('\n');
  const folder = newFolder({ 'questions.csv': text }, NO_BROWSER);
  const frequent = await folder.run('run . --model baseline/frequent --out .');
  expect(frequent).toMatchObject({ code: 0, stderr: expect.stringContaining('test split') });
  expect(folder.report('.').accuracy).toMatchObject({ value: 0.75, n: 4 });

  expect((await folder.run('run . --model baseline/random --split all --out .')).code).toBe(0);
  expect(folder.predictions('.').map(({ trials }) => trials.length)).toEqual(Array(7).fill(5));
});

test('a proxy carries requests, except those to this machine', async () => {
  const { server, textRun } = await serve();
  const tunnels: string[] = [];
  const proxy = createServer().on('connect', ({ url }, client) => {
    tunnels.push(url!);
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(client, connect(server.port, '127.0.0.1'), client, () => {});
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  const HTTP_PROXY = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const folder = newFolder(table(1), { HTTP_PROXY });

  expect([(await folder.runApart(textRun)).code, tunnels]).toEqual([0, []]);
  // The same server, under a spelling that is not taken for this machine.
  const disguised = `[::ffff:7f00:1]:${server.port}`;
  expect((await folder.runApart(`${textRun} --base-url http://${disguised}/v1`)).code).toBe(0);
  expect([server.requests.length, tunnels]).toEqual([2, [disguised]]);
});
