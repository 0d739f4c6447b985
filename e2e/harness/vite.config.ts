import react from '@vitejs/plugin-react';
import { defineConfig, mergeConfig } from 'vite';
import { elementFolder } from '../../tooling/elementFolder.ts';
import { sourceConfig } from '../../tooling/sourceConfig.ts';
import { tailwind } from './tailwind.ts';

export default defineConfig(
  mergeConfig(sourceConfig(), {
    plugins: [react(), tailwind(), elementFolder()],
    build: { rolldownOptions: { input: ['index.html', 'element.html'] } },
  }),
);
