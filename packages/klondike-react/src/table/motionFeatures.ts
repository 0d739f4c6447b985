export { domLayout } from 'framer-motion';
