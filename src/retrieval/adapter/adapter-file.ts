import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { z } from 'zod';
import { decodeText } from '../../formats/decode-text';
import { bytesWithin } from '../../formats/limits';
import { hashOf } from '../remember';
import { VARIANTS } from '../types';
import type { Adapter, QueryMap } from './adapter';

const FORMAT = 1;

const map = z.base64().transform((text, context): QueryMap => {
  const bytes = Uint8Array.from(fromBase64(text));
  const floats = new Float32Array(bytes.buffer, 0, Math.floor(bytes.length / 4));
  if (bytes.length % 4 || !floats.length || !floats.every(Number.isFinite)) {
    context.addIssue({ code: 'custom', message: 'these are not 32-bit floats' });
  }
  return floats;
});

const FILE = z.object({
  format: z.literal(FORMAT),
  label: z.string(),
  model: z.string(),
  variant: z.enum(VARIANTS),
  learnt_from: z.array(z.string()),
  maps: z.object({ text: map.optional(), portrait: map.optional() }),
});

type Content = Omit<Adapter, 'id'>;

export function adapterFile({ label, model, variant, learntFrom, maps }: Content): string {
  const [text, portrait] = [maps.text, maps.portrait].map(
    (map) => map && toBase64(new Uint8Array(map.buffer, map.byteOffset, map.byteLength)),
  );
  const about = { format: FORMAT, label, model, variant, learnt_from: learntFrom } as const;
  const file: z.input<typeof FILE> = { ...about, maps: { text, portrait } };
  return `${JSON.stringify(file, null, 2)}\n`;
}

export function withId(content: Content): Adapter {
  const hash = hashOf(adapterFile({ ...content, label: '' }));
  return { ...content, id: `adapter-${hash.slice(0, 12)}` };
}

export async function readAdapterFile(name: string, file: Blob): Promise<Adapter> {
  const bytes = await bytesWithin('textBytes', name, file);
  const refuse = (cause: string): Error => new Error(`${name} is not an adapter's file: ${cause}.`);
  let json: unknown;
  try {
    json = JSON.parse(await decodeText(bytes));
  } catch {
    throw refuse('it is not JSON');
  }
  if (z.object({ format: z.number().gt(FORMAT) }).safeParse(json).success) {
    throw new Error(`${name} was saved by a newer Throughline. Update this one to open it.`);
  }
  const { data, error } = FILE.safeParse(json);
  if (error) {
    const { path, message } = error.issues[0]!;
    throw refuse(`${path.join('.') || 'its content'}: ${message}`);
  }
  const { label, model, variant, learnt_from: learntFrom, maps } = data;
  return withId({ label, model, variant, learntFrom, maps });
}
