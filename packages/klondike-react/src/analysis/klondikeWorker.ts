import { createKlondikeSearch } from '#core/solver/klondike/search';
import { serveSearches } from './serveSearches';

serveSearches(createKlondikeSearch);
