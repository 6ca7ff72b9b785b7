import type { Contender } from '../comparison/types';
import { isBaseline, modelName } from '../model-name';
import { positionBias } from './position-bias';
import { rotationChecks } from './rotations';
import type { Check } from './types';
import { withoutVideoChecks } from './without-video';

export const CHECK_TITLES: Record<Check['kind'], string> = {
  'position-bias': 'Position bias',
  rotations: 'All option rotations',
  'without-video': 'Without the video',
};

/** Every check that these runs allow. Baselines and people are not checked. */
export function reviewerChecks(contenders: Contender[]): Check[] {
  const models = contenders.filter(({ report }) => {
    const { respondent } = report.run.settings;
    return !isBaseline(respondent) && modelName(respondent) !== 'people';
  });
  return [
    ...models.flatMap((model) => positionBias(model) ?? []),
    ...rotationChecks(models),
    ...withoutVideoChecks(contenders),
  ];
}
