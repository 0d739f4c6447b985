import { scorpion } from 'klondike-react';
import { definedPage } from './definedPage';

export default definedPage(scorpion);
