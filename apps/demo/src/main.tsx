import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { LanguageContext, loadLanguage } from './language/language';
import { Site } from './site/Site';
import { watchForUpdates } from './update/updates';

const site = document.getElementById('site');
if (!site) throw new Error('The page has no element with the id "site".');

// A browser may refuse the service worker, and the site then works online only.
if (import.meta.env.PROD) watchForUpdates().catch(console.error);

void loadLanguage(navigator.languages).then((language) => {
  document.documentElement.lang = language.code;
  createRoot(site).render(
    <StrictMode>
      <LanguageContext value={language}>
        <Site />
      </LanguageContext>
    </StrictMode>,
  );
});
