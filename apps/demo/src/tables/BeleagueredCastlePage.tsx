import { beleagueredCastle } from 'klondike-react';
import { definedPage } from './definedPage';

export default definedPage(beleagueredCastle);
