import type { Preview } from '@storybook/react-vite';
import { documentedDefaults } from './documentedDefaults';

const preview: Preview = {
  tags: ['autodocs'],
  argTypesEnhancers: [documentedDefaults],
  parameters: {
    // Any axe violation fails the story's test.
    a11y: { test: 'error' },
    controls: { expanded: true },
    options: { storySort: { order: ['Introduction', 'Klondike'] } },
  },
};

export default preview;
