import { openEncoder } from '../encoder/open-encoder';
import { EncoderPlan } from '../encoder/plan';
import { textOf } from '../file-parts';
import type { HubModel, LocalModel, ModelFile } from '../manifest';
import type { Loading } from '../model-slot';
import { openTensors } from '../safetensors';
import { checkAgainstKnown } from '../self-check';
import { createTokeniser } from '../tokeniser';
import { addInto, toUnitVectors, type UnitVectors } from '../vectors';
import { bertBlock, type BlockNames } from './bert';
import { lookUp } from './text-encoder';
import type { Towers } from './types';

/** A DistilBERT that was taught to give the text vectors of a CLIP, in more languages. */
export interface TextTower extends HubModel {
  use: 'retrieval';
  /** The id of that CLIP. */
  pictureModel: string;
  layer: number;
  network: LocalModel['network'];
  files: HubModel['files'] & { projection: ModelFile };
  /** `expected` is how the text's vector begins, in PyTorch. */
  selfCheck: Omit<LocalModel['selfCheck'], 'pairs'> & { text: string };
}

const NAMES: BlockNames = {
  projections: ['attention.q_lin', 'attention.k_lin', 'attention.v_lin'],
  afterAttention: { linear: 'attention.out_lin', norm: 'sa_layer_norm' },
  widen: 'ffn.lin1',
  afterWidening: { linear: 'ffn.lin2', norm: 'output_layer_norm' },
};

export async function loadTextTower(loading: Loading<TextTower>): Promise<Towers> {
  const { model, files } = loading;
  const read = await openTensors(files.weights);
  const tokeniser = createTokeniser(await textOf(files.tokenizer), model.network);
  const words = await read('embeddings.word_embeddings.weight');
  const positions = await read('embeddings.position_embeddings.weight');
  const readProjection = await openTensors(files.projection);

  const inputWidth = words.shape[1]!;
  const plan = new EncoderPlan({ ...model.network, inputWidth, sequences: 'varied' }, read);
  let states = plan.norm(plan.input, 'embeddings.LayerNorm');
  for (let index = 0; index < model.layer; index++) {
    states = bertBlock(plan, `transformer.layer.${index}`, NAMES, states);
  }
  plan.dense(states, { weight: () => readProjection('linear.weight') });
  // It gets one text at a time, which one thread takes.
  const { run, outputWidth, dispose } = await openEncoder(plan, { ...loading, threads: 1 });

  async function text(content: string): Promise<UnitVectors> {
    const { ids } = tokeniser.encode(content);
    const [output] = await run([lookUp([words, ids], [positions, [...ids.keys()]])]);
    // The projection is linear, so the tokens' mean can be taken after it.
    const sum = new Float32Array(outputWidth);
    ids.forEach((_, at) => addInto(sum, output!.subarray(at * outputWidth)));
    return toUnitVectors(sum, outputWidth);
  }

  const { data } = await text(model.selfCheck.text);
  checkAgainstKnown([...data.subarray(0, model.selfCheck.expected.length)], model, 'fp32');
  return { text, dispose };
}
