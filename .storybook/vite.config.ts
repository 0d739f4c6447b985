import type { UserConfig } from 'vite';
import { sourceConfig } from '../tooling/sourceConfig.ts';

const config: UserConfig = {
  ...sourceConfig(),
  optimizeDeps: {
    // Vite would otherwise find these while a story plays, and reload the page beneath it.
    include: [
      'framer-motion',
      'framer-motion/dom',
      'idb-keyval',
      'react-dom/client',
      'valibot',
      'zustand',
      'zustand/vanilla',
    ],
  },
};

export default config;
