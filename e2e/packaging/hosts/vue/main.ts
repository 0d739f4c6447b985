// The test adds Game.vue and vite.config.js, from docs/element.md.
import { createApp } from 'vue';
import Game from './Game.vue';

createApp(Game).mount('#app');
