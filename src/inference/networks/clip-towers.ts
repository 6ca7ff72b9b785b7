import { textOf } from '../file-parts';
import type { Loading } from '../model-slot';
import { openTensors } from '../safetensors';
import { checkAgainstKnown, probePictures } from '../self-check';
import { createTokeniser } from '../tokeniser';
import { addInto, dot, toUnitVectors, vectorAt, type UnitVectors } from '../vectors';
import { loadClipText, loadClipVision } from './clip';
import type { Towers } from './types';

/** Where EMScore's known numbers hold a text's cosine with the pictures, and with another text. */
const KNOWN_COSINES = [0, 4];

export async function loadClipTowers(loading: Loading): Promise<Towers> {
  const { model, files } = loading;
  const source = { ...loading, read: await openTensors(files.weights) };
  const tokeniser = createTokeniser(await textOf(files.tokenizer), model.network);
  // It gets one text at a time, which one thread takes.
  const encoder = await loadClipText({ ...source, threads: 1 });
  const vision = await loadClipVision(source);

  async function text(content: string): Promise<UnitVectors> {
    const tokens = (await encoder.embed([tokeniser.encode(content).ids]))[0]!;
    // The end token stands for the whole text.
    return { count: 1, width: tokens.width, data: vectorAt(tokens, tokens.count - 1).slice() };
  }

  const { pairs, expected, tolerance } = model.selfCheck;
  const pictures = await vision.embed(probePictures().map((picture) => async () => picture));
  const both = vectorAt(pictures, 0);
  addInto(both, vectorAt(pictures, 1));
  const candidate = await text(pairs[0]!.candidate);
  const others = [toUnitVectors(both, pictures.width), await text(pairs[0]!.reference)];
  checkAgainstKnown(
    others.map(({ data }) => dot(candidate.data, data)),
    { selfCheck: { expected: KNOWN_COSINES.map((at) => expected[at]!), tolerance } },
    'fp32',
  );
  return { text, vision, dispose: () => encoder.dispose().then(vision.dispose) };
}
