import { canfield } from 'klondike-react';
import { definedPage } from './definedPage';

export default definedPage(canfield);
