import type { Question } from '../../pack/types';
import { TYPE_LABELS } from '../../reports/format';

export const questionKind = ({ dimension, task, type }: Question): string =>
  [dimension, task, TYPE_LABELS[type]].filter(Boolean).join(' · ');
