import type { ReactNode } from 'react';

const SHEETS = import.meta.glob<string>(['../../**/*.css', '!**/stories/**'], {
  query: '?inline',
  import: 'default',
  eager: true,
});

/** Stands in for `klondike-react/styles.css`, which the build joins from these same files. */
export const Stylesheet = (): ReactNode => <style>{Object.values(SHEETS).join('\n')}</style>;
