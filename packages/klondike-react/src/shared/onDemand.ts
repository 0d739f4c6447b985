/** Fetches a part of the library that is not in the host's first load. */
export interface Loader<Part> {
  (): Promise<Part>;
  /** Present while the part is on its way, and once it is here. */
  request?: Promise<Part>;
  /** The part, once it has arrived, so that its next user need not wait a frame for it. */
  loaded?: Part;
}

/**
 * The one way in which anything loads on demand. Callers share one request, and a failure is
 * forgotten, so that asking again tries again.
 * @example const loadSound = onDemand(() => import('./Sound'));
 */
export function onDemand<Part>(fetchPart: () => Promise<Part>): Loader<Part> {
  const load: Loader<Part> = () =>
    (load.request ??= fetchPart().then(
      (part) => (load.loaded = part),
      (cause: unknown) => {
        load.request = undefined;
        throw cause;
      },
    ));
  return load;
}
