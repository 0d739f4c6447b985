import react from '@vitejs/plugin-react';
import { defineConfig, mergeConfig } from 'vite';
import { sourceConfig } from '../../tooling/sourceConfig.ts';
import { tailwind } from './tailwind.ts';

export default defineConfig(mergeConfig(sourceConfig(), { plugins: [react(), tailwind()] }));
