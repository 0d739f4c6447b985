import { defineConfig } from '@playwright/test';
import { demoPort } from '../servers';
import { scratchFolder, serveBuild, sharedConfig } from '../sharedConfig';

export default defineConfig(sharedConfig, {
  outputDir: scratchFolder('engines'),
  workers: 1,
  webServer: serveBuild('demo', 'apps/demo', demoPort),
});
