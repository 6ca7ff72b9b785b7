import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { interopDir, interopPython } from './python';

const REPOSITORY = 'HuggingFaceTB/SmolVLM2-256M-Video-Instruct';
const START_LIMIT_MS = 10 * 60_000;

export interface ModelServer {
  /** Ends in `/v1`. Any origin may call it, so the page can too. */
  baseUrl: string;
  model: string;
  /** Everything that the server has printed, with a line for each request. */
  log(): string;
  close(): Promise<void>;
}

/** Installs `transformers serve` and a small vision model on first use, and starts them. */
export async function startModelServer(): Promise<ModelServer> {
  const python = await interopPython();
  const folder = join(interopDir, 'served');
  const model = basename(REPOSITORY);
  await prepareModel(python, join(folder, model));

  const port = await freePort();
  const server = spawn(
    python,
    [
      ...['-m', 'transformers.cli.transformers', 'serve', model, '--enable-cors'],
      ...['--host', '127.0.0.1', '--port', String(port), '--device', 'cpu', '--dtype', 'float32'],
    ],
    { cwd: folder, env: { ...process.env, PYTHONUNBUFFERED: '1' } },
  );
  let log = '';
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (text) => (log += text));
  const exited = once(server, 'exit');
  const kill = () => void server.kill('SIGKILL');
  process.once('exit', kill);
  async function close() {
    kill();
    process.off('exit', kill);
    await exited;
  }

  const origin = `http://127.0.0.1:${port}`;
  const deadlineMs = Date.now() + START_LIMIT_MS;
  while (!(await fetch(`${origin}/health`).catch(() => undefined))?.ok) {
    if (server.exitCode !== null || server.signalCode !== null || Date.now() > deadlineMs) {
      await close();
      throw new Error(`transformers serve did not start:\n${log}`);
    }
    await sleep(500);
  }
  return { baseUrl: `${origin}/v1`, model, log: () => log, close };
}

/**
 * The model cuts a still picture into as many as 17 tiles, but takes a video's frames whole.
 * Frames arrive here as pictures, so this copy has the cutting switched off.
 */
async function prepareModel(python: string, folder: string): Promise<void> {
  const download = `from huggingface_hub import snapshot_download
print(snapshot_download("${REPOSITORY}", ignore_patterns=["onnx/*"]))`;
  const { stdout } = await promisify(execFile)(python, ['-c', download]);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const snapshot = stdout.trim();
  for (const name of readdirSync(snapshot)) symlinkSync(join(snapshot, name), join(folder, name));

  const file = join(folder, 'preprocessor_config.json');
  const config = JSON.parse(readFileSync(file, 'utf8'));
  // It is a link into the hub's cache, which must stay as it is.
  rmSync(file);
  const wholeFrames = { do_image_splitting: false, size: config.max_image_size };
  writeFileSync(file, JSON.stringify({ ...config, ...wholeFrames }));
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
