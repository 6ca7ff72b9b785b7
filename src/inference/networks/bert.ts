import { openEncoder } from '../encoder/open-encoder';
import { EncoderPlan, type States } from '../encoder/plan';
import { lookUp, textEncoder, type TextEncoder } from './text-encoder';
import type { NetworkSource } from './types';

const ROBERTA_PADDING_ID = 1;

type Closing = { linear: string; norm: string };

/** What a checkpoint calls the layers of a block. */
export interface BlockNames {
  /** Query, key and value. */
  projections: string[];
  afterAttention: Closing;
  widen: string;
  afterWidening: Closing;
}

const NAMES: BlockNames = {
  projections: ['attention.self.query', 'attention.self.key', 'attention.self.value'],
  afterAttention: { linear: 'attention.output.dense', norm: 'attention.output.LayerNorm' },
  widen: 'intermediate.dense',
  afterWidening: { linear: 'output.dense', norm: 'output.LayerNorm' },
};

/** BERT or RoBERTa, cut off after `model.layer` blocks. */
export async function loadBert(source: NetworkSource): Promise<TextEncoder> {
  const { model, read } = source;
  const { kind } = model.network;
  const words = await read(`${kind}.embeddings.word_embeddings.weight`);
  const positions = await read(`${kind}.embeddings.position_embeddings.weight`);
  const segments = await read(`${kind}.embeddings.token_type_embeddings.weight`);

  const inputWidth = words.shape[1]!;
  const plan = new EncoderPlan({ ...model.network, inputWidth, sequences: 'varied' }, read);
  let states = plan.norm(plan.input, `${kind}.embeddings.LayerNorm`);
  for (let index = 0; index < model.layer; index++) {
    states = bertBlock(plan, `${kind}.encoder.layer.${index}`, NAMES, states);
  }

  return textEncoder(await openEncoder(plan, source), (ids) => {
    const places = kind === 'roberta' ? robertaPositions(ids) : [...ids.keys()];
    return lookUp([words, ids], [segments, ids.map(() => 0)], [positions, places]);
  });
}

/** RoBERTa counts on from its padding id, and does not count a `<pad>` written in the text. */
function robertaPositions(ids: number[]): number[] {
  let position = ROBERTA_PADDING_ID;
  return ids.map((id) => (id === ROBERTA_PADDING_ID ? ROBERTA_PADDING_ID : ++position));
}

export function bertBlock(
  plan: EncoderPlan,
  name: string,
  names: BlockNames,
  input: States,
): States {
  const closing = ({ linear, norm }: Closing, result: States, plus: States): States =>
    plan.norm(plan.linear(result, `${name}.${linear}`, { plus }), `${name}.${norm}`);
  const [queries, keys, values] = names.projections.map((role) =>
    plan.linear(input, `${name}.${role}`),
  );
  const attended = closing(names.afterAttention, plan.attention(queries!, keys!, values!), input);
  const widened = plan.linear(attended, `${name}.${names.widen}`, { activation: 'gelu' });
  return closing(names.afterWidening, widened, attended);
}
