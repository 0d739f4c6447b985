declare global {
  interface Window {
    hasGlided: boolean;
  }
}

/** Runs in the page. Only a glide gives a card a `transform`, since a drag uses `translate`. */
export function watchForGlide(): void {
  const root = document.querySelector('solitaire-game')!.shadowRoot!;
  window.hasGlided = false;
  new MutationObserver(() => {
    window.hasGlided ||= root.querySelector('.kl-card[style*="transform: translate"]') !== null;
  }).observe(root, { subtree: true, attributeFilter: ['style'] });
}
