/** Made by `tooling/generators/workerSource.ts`. */
declare module '*?workerSource' {
  const source: string;
  export default source;
}
