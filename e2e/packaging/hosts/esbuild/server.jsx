import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { renderToString } from 'react-dom/server';
import { App } from './App.js';

// A warning from React on the server fails the page.
console.error = (...warning) => {
  throw new Error(warning.join(' '));
};

const page = () => `<!doctype html><title>esbuild host</title><link rel="icon" href="data:,">
<div id="root">${renderToString(<App />)}</div><script src="/client.js"></script>`;

createServer(({ url }, response) => {
  const isScript = url === '/client.js';
  response.setHeader('Content-Type', `text/${isScript ? 'javascript' : 'html'}; charset=utf-8`);
  response.end(isScript ? readFileSync('out/client.js') : page());
}).listen(process.argv[2], 'localhost');
