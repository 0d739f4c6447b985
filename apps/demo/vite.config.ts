import react from '@vitejs/plugin-react';
import { defineConfig, mergeConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { SCRIPT_TARGET } from '../../tooling/browserFloor.ts';
import { elementFolder } from '../../tooling/elementFolder.ts';
import { sourceConfig } from '../../tooling/sourceConfig.ts';
import { joinLicences, SITE_LICENCES, WORKER_LICENCES } from './licences.ts';

const offline = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'service-worker',
  filename: 'sw.ts',
  // src/update/updates.ts registers it.
  injectRegister: false,
  manifest: {
    name: 'Solitaire',
    short_name: 'Solitaire',
    description: 'Klondike, Spider, FreeCell, Pyramid, TriPeaks and more, online or off.',
    theme_color: '#0f2c20',
    background_color: '#0f2c20',
    categories: ['games'],
    icons: [
      { src: 'favicon.svg', sizes: 'any', type: 'image/svg+xml' },
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
    shortcuts: [
      { name: 'Daily deal', url: './?deal=daily' },
      { name: 'Spider', url: './?game=spider' },
      { name: 'FreeCell', url: './?game=freecell' },
      { name: 'Convergence', url: './?game=convergence' },
      { name: 'Crown Rush', url: './?game=crown-rush' },
    ],
  },
  injectManifest: {
    rollupFormat: 'iife',
    target: SCRIPT_TARGET,
    globPatterns: ['**/*.{html,js,css,txt}'],
    // The custom element is for other people's pages, and no page of the site loads it.
    globIgnores: ['element/**'],
    buildPlugins: { vite: [joinLicences()] },
  },
  integration: {
    configureCustomSWViteBuild(config): void {
      config.build = { ...config.build, license: { fileName: WORKER_LICENCES } };
    },
  },
});

export default defineConfig(
  mergeConfig(sourceConfig(), {
    base: './',
    plugins: [react(), elementFolder(), offline],
    build: { license: { fileName: SITE_LICENCES } },
  }),
);
