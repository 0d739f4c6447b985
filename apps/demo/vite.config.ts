import react from '@vitejs/plugin-react';
import { defineConfig, mergeConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { sourceConfig } from '../../tooling/sourceConfig.ts';

const offline = VitePWA({
  // A new version waits until every tab of the old one has closed, so it never interrupts a game.
  registerType: 'prompt',
  injectRegister: 'script-defer',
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
  workbox: {
    // The first visit can go offline too, without a reload.
    clientsClaim: true,
    // Every page is index.html with a query. Any other path beneath it is somebody else's.
    ignoreURLParametersMatching: [/(?:)/],
    navigateFallback: null,
  },
});

export default defineConfig(
  mergeConfig(sourceConfig(), { base: './', plugins: [react(), offline] }),
);
