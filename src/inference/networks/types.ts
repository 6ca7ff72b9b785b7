import type { Hardware } from '../hardware';
import type { LocalModel, Precision } from '../manifest';
import type { ReadTensor } from '../safetensors';

export interface NetworkSource<Model = LocalModel> extends Hardware {
  model: Model;
  precision: Precision;
  read: ReadTensor;
}
