import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { downloadFile, type FileDownload } from '../../../src/inference/download-file';
import { partsOf, sha256Hex } from '../../../src/inference/file-parts';
import type { PartStore } from '../../../src/inference/part-store';
import { hubPath, tinyManifest } from '../../support/tiny-manifest';

const { entries, hub } = await tinyManifest();
const file = entries[0]!.files.weights;
const content = Buffer.from(await hub.get(hubPath(entries[0]!, file.name))!.arrayBuffer());
const parts = partsOf(file);
const neededBytes = parts.reduce((sum, { bytes }) => sum + bytes, 0);

type Reply = (response: ServerResponse, range: Buffer) => void;
const honest: Reply = (response, range) => response.writeHead(206).end(range);

async function setUp(reply = honest) {
  const hub = { reply, sentBytes: 0, requests: 0, stored: new Set<string>(), reportedBytes: 0 };
  const server = createServer((request, response) => {
    const [, from, to] = /^bytes=(\d+)-(\d+)$/.exec(request.headers.range!)!;
    const range = content.subarray(Number(from), Number(to) + 1);
    hub.requests++;
    hub.sentBytes += range.length;
    hub.reply(response, range);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const store = {
    has: async ({ sha256 }) => hub.stored.has(sha256),
    putIfIntact: async ({ sha256 }, data) =>
      (await sha256Hex(data)) === sha256 && Boolean(hub.stored.add(sha256)),
  } as PartStore;
  const download = (options: Partial<FileDownload> = {}) =>
    downloadFile({
      url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/weights`,
      file,
      store,
      fetch,
      stallSeconds: 20,
      onBytes: (bytes) => (hub.reportedBytes += bytes),
      ...options,
    });
  return { hub, download };
}

test('only the needed tensors are fetched, and only once', async () => {
  const { hub, download } = await setUp();
  await download();
  await download();
  expect(neededBytes).toBeLessThan(file.bytes * 0.9);
  expect(hub).toMatchObject({ requests: 2, sentBytes: neededBytes, reportedBytes: neededBytes });
  expect(hub.stored.size).toBe(parts.length);
});

test('a server that ignores ranges is asked once', async () => {
  const { hub, download } = await setUp((response) => response.end(content));
  await download();
  expect(hub).toMatchObject({ requests: 1, reportedBytes: neededBytes });
  expect(hub.stored.size).toBe(parts.length);
});

const PAST_FIRST_PART = parts[0]!.bytes + 100;

test.each<[string, Reply]>([
  ['ended early', (response, range) => honest(response, range.subarray(0, PAST_FIRST_PART))],
  ['damaged', (response, range) => honest(response, Buffer.from(range).fill(0, PAST_FIRST_PART))],
])('a download that is %s keeps its whole parts and resumes', async (problem, reply) => {
  const { hub, download } = await setUp(reply);
  await expect(download()).rejects.toThrow(new RegExp(`model.safetensors.*${problem}.*Try again`));
  Object.assign(hub, { reply: honest, sentBytes: 0 });
  await download();
  expect(hub.sentBytes).toBe(neededBytes - parts[0]!.bytes);
  expect(hub.stored.size).toBe(parts.length);
});

test.each<[string, Reply]>([
  ['status 429', (response) => response.writeHead(429).end()],
  ['could not be reached', (response) => response.destroy()],
  ['not the expected file', (response) => response.end('<html>Sign in'.padEnd(file.bytes))],
])('"%s" is said, and nothing is stored', async (problem, reply) => {
  const { hub, download } = await setUp(reply);
  await expect(download()).rejects.toThrow(problem);
  expect(hub.stored.size).toBe(0);
});

test.each<[string, Reply]>([
  ['before', () => {}],
  ['after', (response) => response.writeHead(206).write('x')],
])('a server that goes silent %s its headers can be cancelled, or times out', async (_, reply) => {
  const { download } = await setUp(reply);
  await expect(download({ stallSeconds: 0.2 })).rejects.toThrow('nothing arrived for 0.2 seconds');
  const signal = AbortSignal.timeout(200);
  await expect(download({ signal })).rejects.toSatisfy((reason) => reason === signal.reason);
});
