import { baseName, sharedFolders, withoutExtension } from './paths';
import type { Question } from './types';

/** The folder or zip that holds everything, or else the first file's name. */
export function titleFrom(paths: string[]): string {
  const [first] = paths;
  if (!first) return 'Untitled pack';
  const shared = sharedFolders(paths);
  return shared.at(-1)?.replace(/\.zip$/i, '') || withoutExtension(baseName(first));
}

export function languageFrom(questions: Question[]): 'zh' | 'en' {
  const count = (text: string, script: RegExp): number => text.match(script)?.length ?? 0;
  const isChinese = ({ text }: Question): boolean =>
    count(text, /\p{Script=Han}/gu) > count(text, /[a-z]+/gi) &&
    !/[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(text);
  return questions.filter(isChinese).length > questions.length / 2 ? 'zh' : 'en';
}
