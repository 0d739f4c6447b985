const before = new Set(Reflect.ownKeys(globalThis));
await import('klondike-react/element');
await import('klondike-react/element/helpers');
const added = Reflect.ownKeys(globalThis).filter((name) => !before.has(name));
console.log(added.length ? added : 'No globals were added.');
