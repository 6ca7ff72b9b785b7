import type { Attachment } from 'svelte/attachments';

export const showImage =
  (content: Blob): Attachment<HTMLImageElement> =>
  (image) => {
    const url = URL.createObjectURL(content);
    image.src = url;
    return () => URL.revokeObjectURL(url);
  };
