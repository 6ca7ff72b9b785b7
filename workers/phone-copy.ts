import { expose } from 'comlink';
import { phoneCopy } from '../src/media/phone-copy';

const api = { phoneCopy };

export type PhoneCopyApi = typeof api;

expose(api);
