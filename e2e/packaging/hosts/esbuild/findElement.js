// Imports the element, and prints the tag from the manifest that the package names.
import 'klondike-react/element';
import 'klondike-react/element/helpers';
import { readFileSync } from 'node:fs';

const read = (url) => JSON.parse(readFileSync(url, 'utf8'));

const packageUrl = new URL(import.meta.resolve('klondike-react/package.json'));
const { modules } = read(new URL(read(packageUrl).customElements, packageUrl));
console.log(modules[0].declarations[0].tagName);
