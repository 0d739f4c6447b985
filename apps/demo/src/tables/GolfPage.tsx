import { golf } from 'klondike-react';
import { definedPage } from './definedPage';

export default definedPage(golf);
