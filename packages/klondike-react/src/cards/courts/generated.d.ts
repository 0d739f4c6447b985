/** Made at build time by `tooling/generators/courts.ts`. */
declare module '*?court' {
  const layers: import('./picture').Layer[];
  export default layers;
}
