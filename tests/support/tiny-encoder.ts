// A retrieval model of a person's own, in ONNX, that knows only colours. A picture's vector is its
// mean colour, and a text's is the sum of the colours that it names, so tests can say what it finds.
//
//   await writeTinyEncoder(folder);  // then: --retrieval-model FOLDER
//   COLOURS_VIDEO                    // 12 s: red, green from 4 s, blue from 8 s
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { tinyEncoderFiles } from './tiny-encoder-files';

export { tinyEncoderFiles };

const FIXTURES = join(import.meta.dirname, '../fixtures/retrieval');
export const COLOURS_VIDEO = join(FIXTURES, 'colours.mp4');
export const BLUE_PORTRAIT = join(FIXTURES, 'blue.png');

export async function writeTinyEncoder(folder: string) {
  await mkdir(folder, { recursive: true });
  for (const [name, content] of Object.entries(tinyEncoderFiles())) {
    await writeFile(join(folder, name), content);
  }
  return folder;
}
