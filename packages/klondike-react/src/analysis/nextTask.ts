/** Lets the browser have a turn. Resolves to false, leaving no timer, once `signal` aborts. */
export function nextTask(signal: AbortSignal): Promise<boolean> {
  return new Promise((resolve) => {
    if (signal.aborted) return resolve(false);
    const wake = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', wake);
      resolve(!signal.aborted);
    };
    const timer = setTimeout(wake);
    signal.addEventListener('abort', wake);
  });
}
