import { acesUp } from 'klondike-react';
import { definedPage } from './definedPage';

export default definedPage(acesUp);
