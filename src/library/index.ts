// What the package exports. These names and their types are public: see docs/reference/library.md.
export type { RunEvent } from '../hosts/node/caller';
export type { RunOptions } from '../hosts/node/run/options';
export type {
  Answer,
  Character,
  Clip,
  Cue,
  Evidence,
  Pack,
  PackVideo,
  Problem,
  Question,
  QuestionType,
  Series,
  Subtitles,
} from '../pack/types';
export type { FunctionPart, FunctionRequest, ModelFunction } from '../providers/model-function';
export type { FigureJson, PredictionJson, ReportJson } from '../reports/file-types';
export type { LexicalScore, PrecisionRecall, Scored } from '../scoring/metrics/types';
export type { Reading, ScoringRule, Status, TextPair } from '../scoring/types';
export { scoreBert, type BertOptions } from './bert';
export { generatePack, type GenerateOptions } from './generate-pack';
export { readPack, readSubtitles, SAMPLE_PACK } from './importers';
export { InputError } from './input-error';
export type { ScoredPredictions } from './results';
export { runPack } from './run-pack';
export { scoreLexical, scorePredictions, scoreReply } from './scorers';
export type { PredictionOptions, ReplyOptions } from './scorers';
export type { FileSource } from './sources';
