// The interop tests install these on first use. `.ci/run` does it sooner, beside the other tests.
import { transformers4 } from './model-metrics/references';
import { interopPython } from './python';

await transformers4(await interopPython());
