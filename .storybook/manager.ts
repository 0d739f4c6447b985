import { addons } from 'storybook/manager-api';

// As headings, the games that have several pages would sink below those that have one.
addons.setConfig({ sidebar: { showRoots: false } });
