import { interopPython } from './python';

/** Before the test files start, since two of them must not install it at once. */
export async function setup() {
  await interopPython();
}
