import type { HubModel, LocalModel, ModelFile } from '../manifest';
import type { Value } from '../onnx/graph';
import { Layers } from '../onnx/layers';
import { openSession } from '../runtime';
import { openTensors } from '../safetensors';
import { checkAgainstKnown } from '../self-check';
import { textOf, type StoredFile } from '../stored-file';
import { createTokeniser } from '../tokeniser';
import { addInto, toUnitVectors, type UnitVectors } from '../vectors';
import { bertBlock, paddingMask, type BlockNames } from './bert';
import { paddedLength, rowOf } from './text-encoder';
import type { Towers } from './towers';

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

export async function loadTextTower(
  model: TextTower,
  files: Record<string, StoredFile>,
  gpu?: GPUDevice,
): Promise<Towers> {
  const read = await openTensors(files.weights!);
  const tokeniser = createTokeniser(await textOf(files.tokenizer!), model.network);
  const words = await read('embeddings.word_embeddings.weight');
  const positions = await read('embeddings.position_embeddings.weight');
  const projection = await (await openTensors(files.projection!))('linear.weight');
  const [outputWidth, width] = projection.shape as [number, number];

  const layers = new Layers(read, model.network, 'fp32');
  const input = layers.graph.input('states', [1, 'tokens', width]);
  const mask = layers.graph.input('mask', [1, 1, 1, 'tokens']);
  let states: Value = await layers.norm(input, 'embeddings.LayerNorm');
  for (let index = 0; index < model.layer; index++) {
    states = await bertBlock(layers, `transformer.layer.${index}`, NAMES, states, width, mask);
  }
  const session = await openSession(layers.graph, layers.multiply(states, projection), gpu);

  async function text(content: string): Promise<UnitVectors> {
    const { ids } = tokeniser.encode(content);
    const length = paddedLength(session, ids.length);
    const data = new Float32Array(length * width);
    ids.forEach((id, at) => data.set(rowOf(words, id), at * width));
    addInto(data.subarray(0, ids.length * width), positions.data);
    const output = await session.run({
      states: { shape: [1, length, width], data },
      mask: paddingMask([ids.length], length),
    });
    // The projection is linear, so the tokens' mean can be taken after it.
    const sum = new Float32Array(outputWidth);
    ids.forEach((_, at) => addInto(sum, output.data.subarray(at * outputWidth)));
    return toUnitVectors(sum, outputWidth);
  }

  const { data } = await text(model.selfCheck.text);
  checkAgainstKnown([...data.subarray(0, model.selfCheck.expected.length)], model, 'fp32');
  return { text, dispose: session.dispose };
}
