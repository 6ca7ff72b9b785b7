import type { PromptLanguage } from '../../methods/types';
import { aboutOf, type Project } from '../project';
import { ENGLISH } from './prompts-en';
import { CHINESE } from './prompts-zh';

export type Heading =
  | 'theme'
  | 'characters'
  | 'subtitles'
  | 'events'
  | 'spans'
  | 'statement'
  | 'task'
  | 'asked'
  | 'insights'
  | 'records'
  | 'groups'
  | 'question'
  | 'reason';

/** Each stage's instruction, which follows the material that it is about. */
export interface Prompts {
  frames(times: string): string;
  headings: Record<Heading, string>;
  quiz(count: number): string;
  transform(claimIsTrue: boolean): string;
  revise: string;
  narrative: string;
  clips: string;
  visualInsights(title: string): string;
  subtitleInsights: string;
  formalise: string;
  crossFrame: string;
  /** Added to a question, so that its exact answer can be matched. */
  rounding: string;
  direction: string;
  cloze: string;
}

export const promptLanguage = (project: Project): PromptLanguage =>
  aboutOf(project).language.toLowerCase().startsWith('zh') ? 'zh' : 'en';

export const promptsFor = (project: Project): Prompts =>
  ({ en: ENGLISH, zh: CHINESE })[promptLanguage(project)];
