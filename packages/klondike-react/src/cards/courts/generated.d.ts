/** Made at build time by `tooling/generators/courts.ts`. */
declare module '*?courts' {
  const pictures: Record<string, import('./picture').Layer[] | undefined>;
  export default pictures;
}
