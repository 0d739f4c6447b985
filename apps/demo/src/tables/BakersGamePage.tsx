import { bakersGame } from 'klondike-react';
import { definedPage } from './definedPage';

export default definedPage(bakersGame);
