/** Rules of the kinds that CSS frameworks and CMS themes have, for a table in `#host > article`. */
export const FRAMEWORK_SHEET = `
  body { font: italic 20px/2 Georgia, serif; color: #456; text-align: justify; hyphens: auto;
    letter-spacing: 1px; word-spacing: 4px; word-break: break-all; text-indent: 2em;
    text-transform: capitalize; text-shadow: 0 1px red; white-space: pre-wrap; text-wrap: balance;
    font-variant: small-caps; font-feature-settings: 'onum'; text-rendering: geometricPrecision;
    -webkit-text-fill-color: teal; -webkit-text-stroke: 1px; text-align-last: center; cursor: help;
    list-style: square inside; caret-color: red; accent-color: red; border-spacing: 9px;
    color-scheme: dark; fill: red; stroke: red; stroke-dasharray: 2; image-rendering: pixelated }
  *, ::before, ::after { box-sizing: content-box; background-repeat: no-repeat }
  [hidden] { display: none !important }
  button:not(:disabled), [type=button]:not(:disabled) { margin-bottom: 1rem; padding: 1rem;
    border: 1px solid; background: #07a; color: #fff; box-shadow: 0 0 0 2px #07a }
  [role=group], [role=group] > :not(:first-child) { display: inline-flex; width: 100%; margin: 0 }
  input:not([type=checkbox], [type=radio], [type=range]) { height: 4rem; margin-bottom: 1rem }
  input[aria-invalid] { padding-inline-end: 2.5rem !important }
  [type=checkbox][role=switch]:not([aria-invalid])::before { content: ''; display: block;
    width: 1em; height: 100%; background: #fff }
  input:not([type=radio])::placeholder { color: red; font-style: italic }
  progress::-webkit-progress-value { background: red }
  label:has([type=checkbox], [type=radio]) { width: fit-content; margin-bottom: 6px }
  article ul > li::before, article.prose ol > li::after { content: '•'; color: red }
  article.prose ol li::marker { content: '→'; color: red }
  article.prose p:not(:last-child), article.prose dl:not(:last-child) { margin-bottom: 1em }
  article.prose table tbody tr:nth-child(2n) { background: #eee }
  article.prose table tbody tr:last-child td { border: 1px solid #ddd; vertical-align: top }
  article.prose div * { position: relative }
  article.prose * + * { margin-top: 1.5em }
`;

export const CMS_SHEET = `
  #host article.prose :is(div, span, p, b, i, small, time, label, kbd, dl, dt, dd, ol, ul, li,
      table, tr, th, td, button, input, progress, svg, canvas) {
    margin: 0 0 1em; padding: 2px; border: 1px solid red; background: #fff; color: #333;
    font: 18px/1.8 Georgia, serif; letter-spacing: 1px; text-align: left; max-width: 90% }
  #host article.prose p:first-of-type::first-letter { float: left; font-size: 3em }
  #host article.prose p::first-line { font-weight: bold }
  #host article.prose svg { fill: currentColor; height: auto }
`;
