// The one entry to the pictures, so that bundlers make a single on-demand chunk of them.
export { keepPainted } from './keepPainted';
export { paintCourt } from './paintCourt';
