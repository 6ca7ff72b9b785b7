import { exposeWatched } from '../src/media/worker-life';
import { createMetricModels, type MetricModels } from '../src/scoring/metrics/metric-models';

export type MetricsWorkerApi = MetricModels;

exposeWatched(createMetricModels());
