// Lets a Playwright test add BERTScore and EMScore to a run of the built page, with no download:
//
//   const hub = await useTinyModels(context); // before the page is opened
//   hub.failing = true;                       // downloads get status 503 until this is unset
//   hub.requests;                             // the paths asked for so far
//   await input.setInputFiles(await hub.writeFolder('roberta-large', testInfo.outputPath('m')));
//
// The page pins its models' hashes and self-check scores, and has no switch to skip them. So the
// manifest inside its script is swapped, on the way to the browser, for that of tiny models with the
// same ids and labels, and requests to the hub are answered from memory. Every check still runs.
// The weights are random: assert that a score is there, or that equal texts get a BERTScore of 1.
// Sizes are below 1 MB, and the text models report layer 2.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { BrowserContext } from 'playwright-core';
import { parseAst } from 'vite';
import { BUILT_PAGE } from './static-host';
import {
  REAL_CHAT_MODELS,
  REAL_SPEECH_MODELS,
  tinyChatModels,
  tinySpeechModels,
} from './tiny-generators';
import { REAL_MANIFEST, tinyManifest } from './tiny-manifest';

interface Swap {
  real: { revision: string }[];
  entries: unknown[];
}

const swaps = new WeakMap<BrowserContext, Swap[]>();

export async function useTinyModels(context: BrowserContext) {
  const { entries, hub } = await tinyManifest();
  return swapModelList(context, REAL_MANIFEST, entries, hub);
}

/** The same for the `browser` provider's models and for Whisper. */
export async function useTinyGenerators(context: BrowserContext) {
  const [chat, speech] = [await tinyChatModels(), await tinySpeechModels()];
  return {
    chat: await swapModelList(context, REAL_CHAT_MODELS, chat.entries, chat.hub),
    speech: await swapModelList(context, REAL_SPEECH_MODELS, speech.entries, speech.hub),
  };
}

/**
 * Does the same for any list in `models/`. `files` are by hub path, which for the tiny model with
 * an id starts with `/tiny/ID/`. Several lists can be swapped in one context.
 */
async function swapModelList(
  context: BrowserContext,
  real: { revision: string }[],
  entries: { repository: string }[],
  files: Map<string, File>,
) {
  const hub = {
    failing: false,
    requests: [] as string[],
    async writeFolder(id: string, folder: string) {
      await mkdir(folder, { recursive: true });
      for (const [path, file] of files) {
        if (!path.startsWith(`/tiny/${id}/`)) continue;
        await writeFile(join(folder, file.name), Buffer.from(await file.arrayBuffer()));
      }
      return folder;
    },
  };

  const isFirst = !swaps.has(context);
  swaps.set(context, [...(swaps.get(context) ?? []), { real, entries }]);

  await context.route('https://huggingface.co/**', async (route) => {
    const path = new URL(route.request().url()).pathname;
    const isListed = entries.some(({ repository }) => path.startsWith(`/${repository}/`));
    if (!isListed && !isFirst) return route.fallback();
    hub.requests.push(path);
    const file = hub.failing ? undefined : files.get(path);
    await route.fulfill({
      status: file ? 200 : hub.failing ? 503 : 404,
      headers: { 'Access-Control-Allow-Origin': '*' },
      body: Buffer.from((await file?.arrayBuffer()) ?? new ArrayBuffer(0)),
    });
  });

  await context.route('**/assets/*.js', async (route) => {
    const built = join(BUILT_PAGE, 'assets', basename(route.request().url()));
    if (!(await readFile(built)).includes(real[0]!.revision)) return route.fallback();
    const response = await route.fetch();
    const body = swaps.get(context)!.reduce(withList, await response.text());
    await route.fulfill({ response, body });
  });
  return hub;
}

interface SyntaxNode {
  type: string;
  start: number;
  end: number;
}

/** The bundler writes the manifest as an array or as a string for `JSON.parse`. */
export function withList(script: string, { real, entries }: Swap): string {
  const from = script.indexOf(real[0]!.revision);
  if (from < 0) return script;

  const around = (node: SyntaxNode): SyntaxNode[] => {
    const children = Object.values(node).flat() as (SyntaxNode | null)[];
    const inner = children.find((child) => child && child.start <= from && from < child.end);
    return inner ? [node, ...around(inner)] : [node];
  };
  const isList = ({ type, start }: SyntaxNode) =>
    type === 'ArrayExpression' || (type.endsWith('Literal') && script[start + 1] === '[');
  const { type, start, end } = around(parseAst(script)).findLast(isList)!;
  const json = JSON.stringify(entries);
  const literal = type === 'ArrayExpression' ? json : JSON.stringify(json);
  return script.slice(0, start) + literal + script.slice(end);
}
