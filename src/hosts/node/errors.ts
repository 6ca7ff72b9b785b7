import { messageOf } from '../../base/message-of';

/** Something in the command or its files must change. Thrown before anything is paid for. */
export class UsageError extends Error {}

export const codeOf = (error: unknown): string | undefined =>
  (error as NodeJS.ErrnoException | undefined)?.code;

const FILE_CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a file stands where a folder is needed',
  EEXIST: 'a file stands where a folder is needed',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
  ELOOP: 'it is a link that leads to itself',
};

export const fileCause = (error: unknown): string =>
  FILE_CAUSES[codeOf(error) ?? ''] ?? messageOf(error);

/** For `catch`, on a file or folder that the person named. */
export const cannotBe =
  (verb: 'read' | 'written' | 'used', what: string) =>
  (cause: unknown): never => {
    if (cause instanceof UsageError) throw cause;
    throw new UsageError(`${what} cannot be ${verb}: ${fileCause(cause)}.`, { cause });
  };

/** Whatever `work` throws is a fault in what `flag` was given. */
export async function blaming<Result>(
  flag: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw new UsageError(`${flag}: ${messageOf(error)}`);
  }
}
