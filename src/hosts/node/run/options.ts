import type { ModelFunction } from '../../../providers/model-function';
import type { Values } from '../../../settings/list';
import type { RunEvent } from '../caller';

/** Dollars per million input and output tokens. */
type Rates = [input: number, output: number];

/** The flags of `throughline run` in camel case, with a list as an array. */
export interface RunOptions extends Partial<Values> {
  /** `PROVIDER/NAME`, or a function from a request to the reply's text. */
  model: string | ModelFunction;
  /**
   * Names a function, whose stored replies then serve any function of that name, so change the name
   * with the model. Without it they serve only this very function, until the process ends.
   */
  modelName?: string;
  /** In place of the provider's environment variable. */
  apiKey?: string;
  /** Stops as Ctrl-C stops the command. The report is then incomplete. */
  signal?: AbortSignal;
  onEvent?(event: RunEvent): void;

  /** Where to write the command's files. Without it, none is written. */
  out?: string;
  /** Where replies are kept: by default in `out`, and without that only until the run ends. */
  store?: string;

  baseUrl?: string;
  retryCutOff?: number | number[];
  price?: Rates;
  priceList?: string;

  /** As `throughline run --help` lists them. */
  method?: string;
  without?: string;
  inputs?: ('frames' | 'subtitles' | 'characters' | 'audio' | 'video' | 'evidence' | 'events')[];
  frames?: number;
  fps?: number;
  frameSize?: number;
  previous?: number;
  next?: number;

  rotation?: number;
  /** Such as `1/4`. */
  shard?: string;
  skipErrors?: boolean;

  /** Sends nothing. The forecast comes as a `note`, and the report is of the stored replies. */
  forecast?: boolean;
  pilot?: boolean;
  maxCost?: number;
  /** In seconds, for one reply. */
  timeout?: number;

  retrievalModel?: string;
  retriever?: 'improved' | 'paper';
  threshold?: 'relative' | number | [text: number, portrait: number];
  window?: number;
  adapter?: string;

  /** The names that `--metrics` takes, such as `bleu2`. */
  metrics?: string[];
  bertscoreModel?: string;
  precision?: string;
  device?: 'auto' | 'webgpu' | 'wasm';
  models?: string;
  judgeModel?: string;
  judgeBaseUrl?: string;
  judgePrice?: Rates;
}
