import { openEncoder } from '../encoder/open-encoder';
import { EncoderPlan, type Dense, type Sequence, type States, type Weights } from '../encoder/plan';
import { transposed } from '../onnx/matrices';
import type { Picture } from '../pictures';
import { addInto, toUnitVectors } from '../vectors';
import { clipPatches } from './clip-pixels';
import { lookUp, textEncoder, type TextEncoder } from './text-encoder';
import type { NetworkSource, PictureEncoder } from './types';

const PICTURES_PER_BATCH = { least: 8, perThread: 4 };

/** CLIP's text side, with the projection applied to every token and not only to the last. */
export async function loadClipText(source: NetworkSource): Promise<TextEncoder> {
  const { model, read } = source;
  const words = await read('token_embedding.weight');
  const positions = await read('positional_embedding');

  const inputWidth = words.shape[1]!;
  const plan = new EncoderPlan({ ...model.network, inputWidth, sequences: 'causal' }, read);
  let states = plan.input;
  for (let index = 0; index < model.layer; index++) {
    states = block(plan, `transformer.resblocks.${index}`, states);
  }
  plan.dense(plan.norm(states, 'ln_final'), projection(plan, 'text_projection'));

  return textEncoder(await openEncoder(plan, source), (ids) =>
    lookUp([words, ids], [positions, [...ids.keys()]]),
  );
}

export async function loadClipVision(source: NetworkSource): Promise<PictureEncoder> {
  const { model, read, threads } = source;
  const filters = await read('visual.conv1.weight');
  const positions = await read('visual.positional_embedding');
  const [maxTokens, width] = positions.shape as [number, number];
  const patchPixels = filters.shape[3]!;
  const sidePixels = patchPixels * Math.sqrt(maxTokens - 1);
  const inputWidth = 3 * patchPixels ** 2;
  // The class token enters as a patch of zeros, whose position carries its embedding.
  addInto(positions.data.subarray(0, width), (await read('visual.class_embedding')).data);

  const shape = { ...model.network, inputWidth, maxTokens, sequences: 'fixed' } as const;
  const plan = new EncoderPlan(shape, read);
  const patches = plan.dense(plan.input, { weight: async () => filters });
  const placed = plan.positions(patches, async () => positions);
  let states = plan.norm(placed, 'visual.ln_pre');
  for (let index = 0; index < model.layer; index++) {
    // Only the class token is used after the last block, so the others stop at its keys and values.
    const firstOnly = index === model.layer - 1;
    states = block(plan, `visual.transformer.resblocks.${index}`, states, firstOnly);
  }
  plan.dense(plan.norm(states, 'visual.ln_post'), projection(plan, 'visual.proj'));
  const { run, outputWidth, dispose } = await openEncoder(plan, source);
  const batchSize = Math.max(PICTURES_PER_BATCH.least, PICTURES_PER_BATCH.perThread * threads);

  async function batchAt(pictures: (() => Promise<Picture>)[], start: number): Promise<Sequence[]> {
    const batch: Sequence[] = [];
    for (const open of pictures.slice(start, start + batchSize)) {
      const sequence = new Float32Array(maxTokens * inputWidth);
      sequence.set(clipPatches(await open(), sidePixels, patchPixels), inputWidth);
      batch.push(sequence);
    }
    return batch;
  }

  return {
    sidePixels,
    dispose,
    async embed(pictures) {
      const vectors = new Float32Array(pictures.length * outputWidth);
      let batch = await batchAt(pictures, 0);
      for (let start = 0; batch.length; start += batchSize) {
        // The next batch is opened while the threads work on this one.
        const [outputs, next] = await Promise.all([
          run(batch),
          batchAt(pictures, start + batchSize),
        ]);
        outputs.forEach((vector, at) => vectors.set(vector, (start + at) * outputWidth));
        batch = next;
      }
      return toUnitVectors(vectors, outputWidth);
    },
  };
}

function block(plan: EncoderPlan, name: string, input: States, firstOnly = false): States {
  const kept = (states: States): States => (firstOnly ? plan.firstToken(states) : states);
  const normed = plan.norm(input, `${name}.ln_1`);
  const [queries, keys, values] = [kept(normed), normed, normed].map((states, at) =>
    plan.dense(states, {
      weight: third(plan.weights(`${name}.attn.in_proj_weight`), at),
      bias: third(plan.weights(`${name}.attn.in_proj_bias`), at),
    }),
  );
  const mixed = plan.attention(queries!, keys!, values!);
  const attended = plan.linear(mixed, `${name}.attn.out_proj`, { plus: kept(input) });
  const widened = plan.linear(plan.norm(attended, `${name}.ln_2`), `${name}.mlp.c_fc`, {
    activation: 'quickGelu',
  });
  return plan.linear(widened, `${name}.mlp.c_proj`, { plus: attended });
}

/** These are stored with one column for each output. */
const projection = (plan: EncoderPlan, name: string): Dense => ({
  weight: () => plan.weights(name)().then(transposed),
});

/** The query, key and value projections are stored as one tensor. */
function third(weights: Weights, at: number): Weights {
  return async () => {
    const { shape, data } = await weights();
    const length = data.length / 3;
    return {
      shape: shape.with(0, shape[0]! / 3),
      data: data.slice(at * length, (at + 1) * length),
    };
  };
}
