import type { Options } from 'tsup';

/** tsup's `dts` option for these entry points. */
export const declarationsOf = (entry: Record<string, string>): Options['dts'] => ({
  entry,
  compilerOptions: {
    // tsup would read the workspace's `paths` from the package's folder, and not find core's types.
    baseUrl: '../..',
    // The `types` check reads the same source, and checking it here would double the build's time.
    noCheck: true,
    stripInternal: true,
  },
});
