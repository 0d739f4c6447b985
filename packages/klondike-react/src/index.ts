export { GameSurface } from './match/GameSurface';
export type { GameSurfaceProps, GameViewProps } from './match/types';
