import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { LanguageContext, loadLanguage } from './language/language';
import { Site } from './site/Site';

const site = document.getElementById('site');
if (!site) throw new Error('The page has no element with the id "site".');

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
