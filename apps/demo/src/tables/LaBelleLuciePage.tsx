import { laBelleLucie } from 'klondike-react';
import { definedPage } from './definedPage';

export default definedPage(laBelleLucie);
