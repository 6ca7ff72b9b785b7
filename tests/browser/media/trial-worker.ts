import { expose } from 'comlink';

const id = crypto.randomUUID();
const never = () => new Promise(() => {});

const api = {
  id: () => id,
  fail() {
    throw new Error('Bad input');
  },
  spin() {
    for (;;);
  },
  crash() {
    setTimeout(api.fail);
    return never();
  },
};

export type TrialApi = typeof api;

expose(api);
