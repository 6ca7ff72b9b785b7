import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { ChatModel, Turn } from '../../../src/inference/generation/types';
import type { Entry, HubModel } from '../../../src/inference/manifest';
import type { SpeechModel } from '../../../src/inference/speech/types';
import type { Cue } from '../../../src/pack/types';
import { fetchFiles, modelDir } from '../model-metrics/references';
import { interopPython } from '../python';

const CHAT_FILES = [
  ...['config.json', 'generation_config.json', 'tokenizer_config.json'],
  ...['preprocessor_config.json', 'processor_config.json', 'chat_template.json'],
];

const base64 = ({ buffer, byteOffset, byteLength }: ArrayBufferView) =>
  Buffer.from(buffer, byteOffset, byteLength).toString('base64');

async function askPython(script: string, model: Entry<HubModel>, job: object) {
  const running = promisify(execFile)(
    await interopPython(),
    ['-X', 'utf8', join(import.meta.dirname, script)],
    { cwd: modelDir(model), maxBuffer: 1e8 },
  );
  running.child.stdin!.end(JSON.stringify({ model, ...job }));
  return JSON.parse((await running).stdout);
}

export interface ChatReference {
  selfCheck: number[];
  replies: { promptTokens: number; tokens: number[]; text: string }[];
  /** The tokens of a turn that holds only one of the `texts`. */
  prompts: number[][];
}

export async function chatReference(
  model: Entry<ChatModel>,
  turns: Turn[] = [],
  texts: string[] = [],
): Promise<ChatReference> {
  await fetchFiles(model, CHAT_FILES);
  return askPython('smolvlm_reference.py', model, {
    texts,
    turns: turns.map(({ content, maxTokens }) => ({
      maxTokens,
      content: content.map((item) =>
        item.kind === 'frame' ? { kind: 'frame', base64: base64(item.jpeg) } : item,
      ),
    })),
  });
}

export interface SpeechReference {
  selfCheck: number[];
  windows: { tokens: number[]; cues: Cue[]; language: string }[];
  /** Of the `recordings`, which may be longer than a window. */
  texts: string[];
}

export async function speechReference(
  model: Entry<SpeechModel>,
  windows: { samples: Float32Array; language?: string }[] = [],
  recordings: Float32Array[] = [],
): Promise<SpeechReference> {
  await fetchFiles(model, ['config.json']);
  return askPython('whisper_reference.py', model, {
    windows: windows.map(({ samples, language }) => ({ base64: base64(samples), language })),
    recordings: recordings.map(base64),
  });
}
