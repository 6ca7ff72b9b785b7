import towers from '../../models/retrieval.json' with { type: 'json' };
import { listedModels, LOCAL_MODELS, type LocalModel } from '../inference/manifest';
import type { TextTower } from '../inference/networks/distilbert';
import type { OwnModel } from '../inference/networks/own-onnx';

export type EncoderModel = LocalModel | TextTower | OwnModel;

/** Two encoders whose vectors can be compared. Models that share `pictures` share their indexes. */
export interface SearchModel {
  id: string;
  label: string;
  language: string;
  pictures: EncoderModel;
  texts: EncoderModel;
}

const pairOf = (texts: EncoderModel, pictures = texts): SearchModel => ({
  id: texts.id,
  label: texts.label,
  language: texts.language,
  pictures,
  texts,
});

const CLIPS = LOCAL_MODELS.filter(({ use }) => use === 'clip');
const clipOf = ({ pictureModel }: TextTower): LocalModel | undefined =>
  CLIPS.find(({ id }) => id === pictureModel);

export const SEARCH_MODELS: SearchModel[] = [
  ...CLIPS.map((clip) => pairOf(clip)),
  ...listedModels<TextTower>(towers).map((tower) => pairOf(tower, clipOf(tower))),
];

export const searchModels = (own: OwnModel[]): SearchModel[] => [
  ...SEARCH_MODELS,
  ...own.map((model) => pairOf(model)),
];

export function findSearchModel(id: string, own: OwnModel[]): SearchModel {
  const found = searchModels(own).find((model) => model.id === id);
  if (found) return found;
  throw new Error(`The retrieval model "${id}" is not here. Load its folder again.`);
}

export const encodersOf = ({ pictures, texts }: SearchModel): EncoderModel[] => [
  ...new Set([pictures, texts]),
];
