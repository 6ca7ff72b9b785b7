import { phoneCopy } from '../src/media/phone-copy';
import { exposeWatched } from '../src/media/worker-life';

const api = { phoneCopy };

export type PhoneCopyApi = typeof api;

exposeWatched(api, { droppedPromiseIsCrash: false });
