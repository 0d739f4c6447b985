// The one entry to the painting code, so that bundlers make a single on-demand chunk of it.
export { keepPainted } from './keepPainted';
export { paintCourt } from './paintCourt';
