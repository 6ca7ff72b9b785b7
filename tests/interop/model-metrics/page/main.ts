import { createModelLibrary } from '../../../../src/inference/model-library';
import { createModelMetrics } from '../../../../src/scoring/metrics/model-metrics';

const hubUrl = new URLSearchParams(location.search).get('hub') ?? undefined;
Object.assign(globalThis, { metrics: createModelMetrics(createModelLibrary({ hubUrl })) });
