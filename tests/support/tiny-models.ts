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
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { BrowserContext } from 'playwright-core';
import { parseAst } from 'vite';
import type { ManifestEntry } from '../../src/inference/manifest';
import { REAL_MANIFEST, tinyManifest } from './tiny-manifest';

export async function useTinyModels(context: BrowserContext) {
  const { entries, hub: files } = await tinyManifest();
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

  await context.route('https://huggingface.co/**', async (route) => {
    const path = new URL(route.request().url()).pathname;
    hub.requests.push(path);
    const file = hub.failing ? undefined : files.get(path);
    await route.fulfill({
      status: file ? 200 : hub.failing ? 503 : 404,
      headers: { 'Access-Control-Allow-Origin': '*' },
      body: Buffer.from((await file?.arrayBuffer()) ?? new ArrayBuffer(0)),
    });
  });

  await context.route('**/assets/*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: withManifest(await response.text(), entries) });
  });
  return hub;
}

interface SyntaxNode {
  type: string;
  start: number;
  end: number;
}

/** The bundler writes the manifest as an array or as a string for `JSON.parse`. */
function withManifest(script: string, entries: ManifestEntry[]): string {
  const from = script.indexOf(REAL_MANIFEST[0]!.revision);
  const to = script.indexOf(REAL_MANIFEST.at(-1)!.revision);
  if (from < 0 || to < 0) return script;

  const innermost = (node: SyntaxNode): SyntaxNode => {
    const children = Object.values(node).flat() as (SyntaxNode | null)[];
    const inner = children.find((child) => child && child.start <= from && to < child.end);
    return inner && node.type !== 'TemplateLiteral' ? innermost(inner) : node;
  };
  const { type, start, end } = innermost(parseAst(script));
  const json = JSON.stringify(entries);
  const literal = type === 'ArrayExpression' ? json : JSON.stringify(json);
  return script.slice(0, start) + literal + script.slice(end);
}
