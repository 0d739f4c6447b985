// What a host of the element needs to fill its properties, without React and without a bundler.
export { Cards, Rules, defineSolitaire } from '../games/solitaire/define';
export { eraseData, exportData, importData } from '../ownerData';
export { createHttpAdapter } from '../persistence/httpAdapter';
export { createIndexedDbAdapter } from '../persistence/indexedDbAdapter';
export { createLocalStorageAdapter } from '../persistence/localStorageAdapter';
export { createMemoryAdapter } from '../persistence/memoryAdapter';
export { createSyncedAdapter } from '../persistence/syncedAdapter';
