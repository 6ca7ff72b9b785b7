/** A page's first script. It counts, in `window.decodes`, what is asked of the decode workers. */
export const COUNT_DECODES = `{
  window.decodes = 0;
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (['probe', 'frames', 'sound', 'media'].includes(message?.path?.[0])) window.decodes++;
    return post.call(this, message, ...rest);
  };
}`;
